/** The host in host/ serves every language of the JVM, and is compiled once. */
import { basename, join } from "node:path";
import type { Staging } from "../../build/staging.ts";
import { which } from "../../process/which.ts";
import { nodeKindOf, resultTypeOf } from "../../signature/contract.ts";
import { entriesOf, readText } from "../../support/files.ts";
import type { Callee, Language } from "../language.ts";
import { compiled, type Compiling } from "./compiled.ts";
import { jdkOf } from "./jdk.ts";
import { detailsOf } from "./overloads.ts";

export function compiledHost(options: Compiling): Promise<string> {
  const sources = entriesOf(join(import.meta.dirname!, "host"));
  const files = Object.fromEntries(sources.map(({ name, path }) => [name, readText(path)]));
  return compiled(files, options);
}

/** Runs `main`, which is the host or a program's class, alone or shared: see host/Shared.java. */
export function startedBy(
  main: string[],
  placeholders?: Staging["placeholders"],
): Pick<Staging, "placeholders" | "warm"> {
  return {
    placeholders: { ...placeholders, main },
    warm: { entry: [], job: {}, placeholders: { main: ["judge.Shared", ...main] } },
  };
}

/** The same for a program, which needs no host if it runs alone, and so no recent JDK. */
export async function programStartedBy(
  main: string,
  { placeholders, ...options }: Compiling & Pick<Staging, "placeholders">,
): Promise<Pick<Staging, "placeholders" | "warm" | "prebuilt">> {
  const javac = which(options.javac, options.context);
  if (!javac || !await jdkOf(javac, options.context)) {
    return { placeholders: { ...placeholders, main } };
  }
  return { ...startedBy([main], placeholders), prebuilt: [await compiledHost(options)] };
}

/** The row's own compiler, if it is javac. */
export function javacOf({ build: [name = ""] = [] }: Language): string {
  return basename(name) === "javac" ? name : "javac";
}

/** What `{main}` becomes to start it: see host/Host.java. */
export function hostArguments({ contract, className, definitions }: Callee): string[] {
  const made = definitions.find(({ owner, isStatic }) => owner && owner === className && !isStatic);
  const methods = definitions.flatMap((definition, at) => [
    detailsOf(definition).holder,
    definition.name,
    contract.methods[at].returns !== undefined,
  ]);
  const results = [resultTypeOf(contract), ...contract.methods.map(({ returns }) => returns)];
  return [
    "judge.Host",
    made ? detailsOf(made).holder : "-",
    contract.changes ?? -1,
    results.map(nodeKindOf).find(Boolean) ?? "-",
    contract.copy ?? false,
    ...methods,
  ].map(String);
}

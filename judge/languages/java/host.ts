/** The host in host/ serves every language of the JVM, and is compiled once. */
import { join } from "node:path";
import { nodeKindOf, resultTypeOf } from "../../signature/contract.ts";
import { entriesOf, readText } from "../../support/files.ts";
import type { Callee } from "../language.ts";
import { compiled, type Compiling } from "./compiled.ts";
import { detailsOf } from "./overloads.ts";

export function compiledHost(options: Compiling): Promise<string> {
  const sources = entriesOf(join(import.meta.dirname!, "host"));
  const files = Object.fromEntries(sources.map(({ name, path }) => [name, readText(path)]));
  return compiled(files, options);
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

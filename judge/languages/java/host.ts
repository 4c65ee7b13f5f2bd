/** The host in host/ serves every language of the JVM, and is compiled once. */
import { join } from "node:path";
import { cachedBuild } from "../../build/build_cache.ts";
import { findTools, missingTool } from "../../build/toolchain.ts";
import { runTool } from "../../process/child.ts";
import { nodeKindsIn } from "../../signature/contract.ts";
import { isDiskFull, UserError } from "../../support/errors.ts";
import { entriesOf } from "../../support/files.ts";
import type { Callee, StageOptions } from "../language.ts";
import { detailsOf } from "./overloads.ts";
import { java, JAVAC } from "./row.ts";

const SOURCES = join(import.meta.dirname!, "host");
/** The usual way to join strings takes long the first time. */
const OPTIONS = [...JAVAC.slice(1), "-XDstringConcat=inline", "-proc:none", "-d", "."];

/** A folder with the host's classes, and what `{main}` becomes to start it: see host/Host.java. */
export async function hostFor(
  { contract, className, definitions }: Callee,
  { javac, language: { name }, context }: StageOptions & { javac: string },
): Promise<{ prebuilt: string; main: string[] }> {
  const toolchain = { ...java, name, build: undefined, run: [javac] };
  const [tool] = (await findTools(toolchain, context)).values();
  const make = async (cwd: string): Promise<string[]> => {
    const sources = entriesOf(SOURCES).map(({ path }) => path);
    const { ok, stderr } = await runTool([tool.path, ...OPTIONS, ...sources], { context, cwd });
    if (ok) return sources;
    if (isDiskFull(stderr)) throw new UserError("The disk is full. Free some space.");
    const [said] = stderr.trim().split("\n");
    throw missingTool(`${javac} 11 or later, and this one fails (${said})`, toolchain);
  };
  const { folder } = await cachedBuild({ inputs: { SOURCES, OPTIONS, tool }, make }, context);

  const holders = definitions.map((definition) => detailsOf(definition).holder);
  const made = holders.find((_, at) =>
    definitions[at].owner === className && !definitions[at].isStatic
  );
  const main = [
    "judge.Host",
    className ? made ?? className : "-",
    contract.changes ?? -1,
    nodeKindsIn(contract).at(-1) ?? "-",
    contract.copy ?? false,
    ...definitions.flatMap((
      { name },
      at,
    ) => [holders[at], name, Boolean(contract.methods[at].returns)]),
  ];
  return { prebuilt: folder, main: main.map(String) };
}

import { join } from "node:path";
import { cachedBuild } from "../../build/build_cache.ts";
import { findTools, missingTool } from "../../build/toolchain.ts";
import { runTool } from "../../process/child.ts";
import { isDiskFull, UserError } from "../../support/errors.ts";
import { remove } from "../../support/files.ts";
import type { StageOptions } from "../language.ts";
import { java, JAVAC } from "./row.ts";

export interface Compiling extends StageOptions {
  javac: string;
}

/** The usual way to join strings takes long the first time. */
const OPTIONS = [...JAVAC.slice(1), "-XDstringConcat=inline", "-proc:none", "-d", "."];

/** A folder in the cache with the classes of the judge's own Java `files`, given by name. */
export async function compiled(
  files: Record<string, string>,
  { javac, language: { name }, context }: Compiling,
): Promise<string> {
  const toolchain = { ...java, name, build: undefined, run: [javac] };
  const [tool] = (await findTools(toolchain, context)).values();
  const make = async (cwd: string): Promise<string[]> => {
    const names = Object.keys(files);
    for (const name of names) Deno.writeTextFileSync(join(cwd, name), files[name]);
    const { ok, stderr } = await runTool([tool.path, ...OPTIONS, ...names], { context, cwd });
    for (const name of names) remove(join(cwd, name));
    if (ok) return [];
    if (isDiskFull(stderr)) throw new UserError("The disk is full. Free some space.");
    const [said] = stderr.trim().split("\n");
    throw missingTool(`${javac} 11 or later, and this one fails (${said})`, toolchain);
  };
  return (await cachedBuild({ inputs: { files, OPTIONS, tool }, make }, context)).folder;
}

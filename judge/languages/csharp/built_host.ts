import { delimiter, join } from "node:path";
import { cachedBuild } from "../../build/build_cache.ts";
import { missingTool } from "../../build/toolchain.ts";
import { runTool } from "../../process/child.ts";
import { isDiskFull, UserError } from "../../support/errors.ts";
import { entriesOf, readText, remove } from "../../support/files.ts";
import type { StageOptions } from "../language.ts";
import type { Sdk } from "./sdk.ts";

const SETTINGS = {
  // By default, garbage may grow as large as the processor's cache, and would count as memory.
  "System.GC.Gen0Size": 16 * 2 ** 20,
  // Compiling a stub for each method costs more than a case's calls would gain.
  "Switch.System.Reflection.ForceInterpretedInvoke": true,
};

/** A folder with host.dll and its settings, compiled once for each SDK. */
export async function builtHost(sdk: Sdk, { language, context }: StageOptions): Promise<string> {
  // The runtime keeps its paths in such a list, and follows links before it does.
  if (context.cache.includes(delimiter)) {
    throw new UserError(
      `C# cannot run from the cache, ${context.cache}, which has a "${delimiter}" in its path. ` +
        "Set XDG_CACHE_HOME to another folder.",
    );
  }
  const sources = entriesOf(join(import.meta.dirname!, "host")).map(({ path }) => path).sort();
  const settings = sdk.runtimeConfig(SETTINGS);
  const make = async (folder: string): Promise<string[]> => {
    const files = Object.entries(sdk.files);
    for (const [name, text] of files) Deno.writeTextFileSync(join(folder, name), text);
    // Quoted, since the compiler would cut a path at a comma.
    const quoted = sources.map((path) => `"${path}"`);
    const command = [sdk.dotnet, ...sdk.compiler, "-out:host.dll", ...quoted];
    const { ok, stdout, stderr } = await runTool(command, { context, cwd: folder });
    const said = (stdout + stderr).trim();
    if (isDiskFull(said)) throw new UserError("C# cannot be built, since the disk is full.");
    if (!ok) throw missingTool(`a compiler that works (${said.split("\n")[0]})`, language);
    for (const [name] of files) remove(join(folder, name));
    Deno.writeTextFileSync(join(folder, "host.runtimeconfig.json"), settings);
    return [];
  };
  const inputs = [sdk.compiler, sdk.files, settings, sources.map((path) => readText(path))];
  return (await cachedBuild({ inputs, make }, context)).folder;
}

import { join } from "node:path";
import { cachedBuild } from "../../build/build_cache.ts";
import { runTool } from "../../process/child.ts";
import type { Context } from "../../support/context.ts";
import { entriesOf, readText } from "../../support/files.ts";

const FOLDER = join(import.meta.dirname!, "libraries");

class NotBundled extends Error {}

/**
 * One of `libraries/` as a single script, made once. An attempt's build holds a copy of it, so that
 * the attempt needs neither the network nor Deno's cache, which the sandbox does not have.
 */
export async function libraryBundle(name: string, context: Context): Promise<string | undefined> {
  const script = `${name}.js`;
  const make = async (folder: string): Promise<string[]> => {
    // Deno adds notes on its surroundings to a lockfile, and the judge's folder is not ours to write.
    const lockfile = join(folder, "deno.lock");
    Deno.writeFileSync(lockfile, Deno.readFileSync(join(FOLDER, "deno.lock")));
    const bundle = [Deno.execPath(), "bundle", "--quiet", "--platform=browser", "--minify"];
    bundle.push("--keep-names", `--lock=${lockfile}`, `--config=${join(FOLDER, "deno.json")}`);
    bundle.push(`--output=${join(folder, script)}`, join(FOLDER, script));
    if (!(await runTool(bundle, { context, cwd: folder })).ok) throw new NotBundled();
    return [];
  };
  const inputs = [name, entriesOf(FOLDER).map(({ path }) => readText(path))];
  try {
    return join((await cachedBuild({ inputs, make }, context)).folder, script);
  } catch (error) {
    if (!(error instanceof NotBundled)) throw error;
  }
}

/** Turns TypeScript into scripts for the browser, with `deno bundle`. */
import { dirname, join } from "node:path";
import { runTool, type ToolResult } from "../process/child.ts";
import { isCached, makeCached, shelfOf, trimShelf } from "../support/cache.ts";
import { type Context, ROOT } from "../support/context.ts";
import { KataError, UserError } from "../support/errors.ts";
import { entriesOf, filesBelow, isFile, remove } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { importMapFlag } from "../support/import_map_flag.ts";

const CLIENT = join(ROOT, "judge/web/client");
const VALUE_IMPORT = /(?:^(?:import|export) (?!type )[^;]*?from |\bimport\()"(\.[^"]+)"/gm;
const BUNDLE = [Deno.execPath(), "bundle", "--quiet", "--platform=browser"];

export interface Client {
  /** Changes when the client does, so a browser may keep its files for good. */
  version: string;
  files: Map<string, string>;
}

/** The page's scripts and style sheet. They are built once, into the user's cache. */
export async function loadClient(context: Context, onBuild: () => void): Promise<Client> {
  // The shared styles come first, so that a screen's own rules override them.
  const paths = new Set([...filesBelow(join(CLIENT, "shared")), ...filesBelow(CLIENT)]);
  const read = withImports([...paths].filter((path) => !path.endsWith("_test.ts")));
  const [sources, texts] = [[...read.keys()], [...read.values()]];
  const version = (await sha256(JSON.stringify(texts))).slice(0, 20);
  const shelf = shelfOf("web", context);
  const folder = join(shelf, version);
  if (!isCached(join(folder, "main.js"))) {
    onBuild();
    remove(folder);
    await makeCached(folder, (draft) => buildClient(draft, context));
    trimShelf(shelf, 32 * 2 ** 20);
  }
  const files = new Map(
    entriesOf(folder).map(({ name, path }) => [name, Deno.readTextFileSync(path)]),
  );
  files.set("style.css", texts.filter((_, at) => sources[at].endsWith(".css")).join("\n"));
  return { version, files };
}

/** The texts of some files, and of all that they import from elsewhere in the judge, types aside. */
function withImports(paths: string[]): Map<string, string> {
  const texts = new Map<string, string>();
  const waiting = new Set(paths);
  for (const path of waiting) {
    const text = Deno.readTextFileSync(path);
    texts.set(path, text);
    for (const [, specifier] of text.matchAll(VALUE_IMPORT)) {
      const imported = join(dirname(path), specifier);
      // The bundler words a missing file better.
      if (isFile(imported)) waiting.add(imported);
    }
  }
  return texts;
}

async function buildClient(draft: string, context: Context): Promise<void> {
  // Deno adds notes on its surroundings to a lockfile, and the judge's folder is not ours to write.
  const lockfile = join(draft, ".lock");
  Deno.writeFileSync(lockfile, Deno.readFileSync(join(CLIENT, "deno.lock")));
  const result = await runTool([
    ...BUNDLE,
    "--minify",
    "--code-splitting",
    `--lock=${lockfile}`,
    `--outdir=${draft}`,
    `--config=${join(CLIENT, "deno.json")}`,
    join(CLIENT, "main.tsx"),
  ], { context, cwd: draft });
  if (!result.ok) {
    throw new UserError(
      "The page could not be built. The first `serve` downloads the editor and the bundler from " +
        "npm: if you are offline, connect once and run it again. After that it needs no network, " +
        `and the terminal commands work meanwhile. Deno said:\n${complaintOf(result)}`,
    );
  }
}

/** A kata's `play.ts` as one module. It is bundled on each visit, so an edit shows on reload. */
export async function bundlePlay(file: string, context: Context): Promise<string> {
  const alone = ["--no-config", "--no-lock", "--no-remote", "--no-npm", importMapFlag()];
  const result = await runTool([...BUNDLE, ...alone, file], { context });
  if (!result.ok) throw new KataError(file, `it cannot be bundled.\n${complaintOf(result)}`);
  return result.stdout;
}

function complaintOf({ stderr, timedOut }: ToolResult): string {
  return timedOut ? "Nothing, for two minutes." : stderr.trim().split("\n").slice(0, 12).join("\n");
}

/** What an attempt needs to run in the shared process, host/shared.ts. */
import { basename, join } from "node:path";
import { type Staging, WARM_FOLDER } from "../../build/staging.ts";
import { ROOT } from "../../support/context.ts";
import { entriesOf } from "../../support/files.ts";
import type { SharedJob } from "./host/shared.ts";

const HOST = join(import.meta.dirname!, "host");
const LIBRARY = join(ROOT, "judge/library");
const TRANSPILE = [
  Deno.execPath(),
  "transpile",
  "--quiet",
  "--no-config",
  "--no-lock",
  "--no-remote",
  "--no-npm",
];
const READS_AT_ONCE = /\breadFileSync\b|\bResponse\(\s*Deno\.stdin\.readable\s*\)/;
const NEEDS_A_PROCESS = /\b(process|module|exports|Buffer|Deno(?!\.stdin\.readable))\b/;

/** Whether a program is worth trying there. `code` is its `text` without comments and strings. */
export function onlyReadsAndPrints(code: string): boolean {
  // In a namespace, a missing name would pass for `undefined` and not be noticed.
  const namespaces = Array.from(code.matchAll(/\*\s*as\s+([\w$]+)/g), ([, name]) => name);
  const isOtherwiseUsed = (name: string): boolean =>
    code.split(new RegExp(`(?<![\\w$])${RegExp.escape(name)}(?![\\w$]|\\.readFileSync\\()`))
      .length > 2;
  return READS_AT_ONCE.test(code) && !NEEDS_A_PROCESS.test(code) && !/\beval\b/.test(code) &&
    !namespaces.some(isOtherwiseUsed);
}

/** `module` is the attempt as a file, unless the job has it as a script. */
export function sharing(
  job: SharedJob,
  module?: { extension: string; text: string },
): Pick<Staging, "warm" | "files"> {
  const library = module?.text.includes("@judge")
    ? [join(ROOT, "judge/mod.ts"), ...entriesOf(LIBRARY).map(({ path }) => path).sort()]
    : [];
  const nodes = job.job ? [join(HOST, "node_classes.ts"), join(LIBRARY, "nodes.ts")] : [];
  const files: Record<string, string> = {};
  for (const path of [...nodes, ...library].filter((path) => !path.endsWith("_test.ts"))) {
    files[`./${WARM_FOLDER}/${basename(path)}`] = Deno.readTextFileSync(path);
  }
  if (module) files[`./${WARM_FOLDER}/attempt${module.extension}`] = module.text;
  const typed = Object.keys(files).map((file) => basename(file)).filter((name) =>
    name.endsWith(".ts")
  );
  // Deno's own transpiler starts far faster than the one that a script can load.
  const prepare = typed.length > 0 ? [...TRANSPILE, "--outdir=.", ...typed] : undefined;
  return { files, warm: { entry: [join(HOST, "shared.ts")], job, prepare } };
}

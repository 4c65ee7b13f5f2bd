/**
 * Runs an attempt under a debugger: debugged.ts PORT FILE JOB [ARGUMENT...]
 *
 * Judging runs a copy of the source, in which no breakpoint would be hit. Here the code keeps the
 * URL of the user's own file, and its types become blanks, so that every line and column stays put.
 */
import inspector from "node:inspector";
import { registerHooks, stripTypeScriptTypes } from "node:module";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { answerOnce } from "./fresh.ts";
import { bindingsFor, type Job } from "./job.ts";
import "./line_prompt.ts";
import { provideNodeGlobals } from "./node_globals.ts";

const [port, path, jobText] = Deno.args.splice(0, 3);
const job: Job & { scripts: string[] } | undefined = jobText ? JSON.parse(jobText) : undefined;
process.argv.splice(1, Infinity, path, ...Deno.args);
const url = pathToFileURL(path).href;
const source = Deno.readTextFileSync(path).replace(/^\ufeff?(#!)?/, (_, bang) => bang ? "//" : "");
const isTypeScript = /ts$/i.test(path);

function isScript(): boolean {
  try {
    return !isTypeScript && Boolean(new Function(source));
  } catch {
    return false;
  }
}

/** A script runs as one, since a module would be strict. */
function runScript(): Record<string, never> {
  const ending = `;return { judgeBindings: ${bindingsFor(job)} };})\n//# sourceURL=${url}`;
  return (0, eval)(`(function () {${source}\n${ending}`)();
}

function withoutTypes(text: string): string {
  const plain = text.replace(/^(\s*)import(\s+\w+\s*=\s*require\b)/gm, "$1const $2");
  try {
    return withoutUnusedImports(stripTypeScriptTypes(plain));
  } catch {
    // An enum, say, needs new code, and so a source map.
    const options = { mode: "transform", sourceMap: true, sourceUrl: url } as const;
    return withoutUnusedImports(stripTypeScriptTypes(plain, options));
  }
}

/** A name that was only used as a type may be a type, which no module exports at run time. */
function withoutUnusedImports(code: string): string {
  const isUsed = (name: string): boolean =>
    code.split(new RegExp(`(?<![\\w$])${RegExp.escape(name)}(?![\\w$])`)).length > 2;
  return code.replace(/(?<=^\s*import\s*\{)[^}]*/gm, (names) =>
    names.replace(
      /(?:[\w$]+\s+as\s+)?([\w$]+)\s*,?/g,
      (found, name) => isUsed(name) ? found : found.replace(/\S/g, " "),
    ));
}

function importModule(): Promise<Record<string, never>> {
  const text = `${source}\nexport const judgeBindings = ${bindingsFor(job)};`;
  const code = isTypeScript ? withoutTypes(text) : text;
  const hooks = registerHooks({
    load(loading, context, loadNext) {
      if (loading !== url) return loadNext(loading, context);
      // Only Deno's own loader reads the TypeScript that the attempt imports.
      hooks.deregister();
      return { format: "module", source: code, shortCircuit: true };
    },
  });
  return import(url);
}

process.removeAllListeners("warning");
// Under --inspect-wait, a debugger that connects early gets no time to set its breakpoints.
if (port) {
  inspector.open(Number(port), "127.0.0.1");
  inspector.waitForDebugger();
}
provideNodeGlobals(path, !job);
for (const script of job?.scripts ?? []) await import(pathToFileURL(script).href);
const load = isScript() ? runScript : importModule;
await (job ? answerOnce({ ...job, load }) : load());

import { basename, dirname, extname, join, resolve } from "node:path";
import type { Staging } from "../../build/staging.ts";
import { fileUrl, isFile, readText } from "../../support/files.ts";
import { importMapFlag } from "../../support/import_map_flag.ts";
import { changeStrings, codeOnly, STDIN_PATH } from "../common/code_only.ts";
import type { Source, StageOptions, Stager } from "../language.ts";
import { allow, NO_CODE_CACHE } from "./flags.ts";
import { bindingsFor } from "./host/job.ts";
import { jobFor } from "./job_for.ts";
import { libraryScripts } from "./libraries.ts";
import { onlyReadsAndPrints, sharing } from "./sharing.ts";
import { IMPORTING, SYNTAX } from "./syntax.ts";

const NODE_GLOBALS = /\b(require|__dirname|__filename)\b|\b(module\.exports|exports\.\w+\s*=)/;

export const stager: Stager = { stage };

/** A module that runs before the attempt, and the file that it writes. */
interface Recorder {
  module: string;
  file: string;
}

/**
 * A module that is a plain program runs as it is. Anything else runs from a copy with the same line
 * numbers: a function has to be exported, code for Node needs `require`, and a script that is not a
 * module must not be made strict.
 */
export async function stage(
  { path, text, callee }: Source,
  { context, recorder }: StageOptions & { recorder?: Recorder },
): Promise<Staging> {
  const quoted = JSON.stringify;
  const helper = (name: string): string => quoted(fileUrl(join(import.meta.dirname!, name)));
  const extension = /ts$/i.test(path) ? ".ts" : ".js";
  const job = callee && jobFor(callee);
  const code = codeOnly(text, SYNTAX);
  const imports = importedFiles(path, text);
  const usesNode = NODE_GLOBALS.test(code);
  const usesPrompt = [code, ...imports.map((file) => readText(file))]
    .some((each) => /\bprompt\b/.test(each));
  const body = withOutputByNumber(withStdinByName(text)).replace(/^#!/, "//");
  const isPlainScript = extension === ".js" && isScript(body);
  const common = {
    imports,
    placeholders: {
      // `..` is the case's own folder, which holds its input and its scratch folder.
      denoFlags: [
        importMapFlag(),
        allow("read", ["..", dirname(path)]),
        allow("write", ["..", ...recorder ? [recorder.file] : []]),
        "--allow-env",
        "--allow-sys=cpus",
        ...callee ? [NO_CODE_CACHE] : [],
      ],
    },
  };
  const scripts = callee ? await libraryScripts(text, { code, context }) : [];
  const files = Object.fromEntries(scripts.map((file) => [`./${basename(file)}`, readText(file)]));
  if (recorder) files["./recorder.js"] = recorder.module;
  const prelude = (usesNode ? `import "./node.js";` : "") +
    Object.keys(files).map((library) => `import "${library}";`).join("") +
    (usesPrompt ? `import ${helper("host/line_prompt.ts")};` : "");
  if (usesNode) {
    files["./node.js"] = `import { provideNodeGlobals } from ${helper("host/node_globals.ts")};\n` +
      `provideNodeGlobals(${quoted(path)}, ${!callee});`;
  }
  const calling = (load: string): string =>
    `import { answerOnce } from ${helper("host/fresh.ts")};\n` +
    `await answerOnce({ load: ${load}, ...${quoted(job)} });`;
  // The shared process would only find out that it cannot run these.
  const mayShare = imports.length === 0 &&
    (job ? !prelude : !usesPrompt && onlyReadsAndPrints(code));
  const shared = (script?: string, module?: string): Pick<Staging, "warm" | "files"> => {
    if (!mayShare) return { files };
    const needs = sharing(
      { job, script, mayRequire: usesNode },
      module === undefined ? undefined : { extension, text: module },
    );
    return { ...needs, files: { ...files, ...needs.files } };
  };

  if (isPlainScript) {
    const script = `(function () {${body}\n;return { judgeBindings: ${bindingsFor(job)} };})\n` +
      `//# sourceURL=${fileUrl(path)}`;
    const load = `(0, eval)(${quoted(script)})`;
    files["./main.js"] = prelude + (callee ? calling(load) : `${load}();`);
    return { ...common, ...shared(script), entry: ["./main.js"] };
  }

  const asItIs = !callee && !prelude && body === text.replace(/^#!/, "//") &&
    [".ts", ".js", ".mts", ".mjs"].includes(extname(path));
  const copy = asItIs ? undefined : `./attempt${extension}`;
  const module = relocated(body, path) +
    (callee ? `\nexport const judgeBindings = ${bindingsFor(job)};` : "");
  if (copy) files[copy] = prelude + module;
  if (callee) files["./main.js"] = calling(`() => import(${quoted(copy)})`);
  // Every module is parsed and linked before the first one runs, and the first one exits.
  files["./check.js"] = `import "data:text/javascript,Deno.exit(0)";\n` +
    `import ${quoted(copy ?? fileUrl(path))};`;
  const entry = [callee ? "./main.js" : copy ?? path];
  return { ...common, ...shared(undefined, module), copy, entry, syntaxCheck: ["./check.js"] };
}

/** Node decides the same way: what parses as a function's body is not a module. */
function isScript(text: string): boolean {
  try {
    return Boolean(new Function(text));
  } catch {
    return false;
  }
}

/** Deno opens `/dev/stdin` only with every permission, so the input's own file stands in for it. */
function withStdinByName(text: string): string {
  return changeStrings(text, {
    syntax: SYNTAX,
    change: (string, before) =>
      STDIN_PATH.test(string) && !/\b(log|error)\s*\(\s*$/.test(before) ? "../stdin" : string,
  });
}

/** The same goes for `/dev/stdout`. Its descriptor stands in, since opening the file would empty it. */
function withOutputByNumber(text: string): string {
  let code: string | undefined;
  const opening =
    /\b((?:write|append)File(?:Sync)?|createWriteStream)\(\s*(["'`])\/dev\/std(out|err)\2/g;
  return text.replace(opening, (found, call, _, stream, at) => {
    code ??= codeOnly(text, SYNTAX);
    if (!code.startsWith(call, at)) return found;
    const fd = stream === "out" ? 1 : 2;
    return call === "createWriteStream" ? `${call}("", { fd: ${fd} }` : `${call}(${fd}`;
  });
}

/** The source of `path`, fit to run from another folder. */
function relocated(text: string, path: string): string {
  const linked = changeStrings(text, {
    syntax: SYNTAX,
    change: (string, before) =>
      isLocalImport(string, before) && !/require\s*\(\s*$/.test(before)
        ? new URL(string, fileUrl(path)).href.replaceAll("'", "%27")
        : string,
  });
  const meta = { url: fileUrl(path), filename: path, dirname: dirname(path) };
  const moved = linked.includes("import.meta")
    ? `Object.assign(import.meta, ${JSON.stringify(meta)});`
    : "";
  return moved + linked.replace(/^(\s*)import(\s+\w+\s*=\s*require\b)/gm, "$1const$2");
}

function isLocalImport(string: string, before: string): boolean {
  return /^\.\.?\//.test(string) && IMPORTING.test(before);
}

export function importedFiles(path: string, text: string, found = new Set<string>()): string[] {
  changeStrings(text, {
    syntax: SYNTAX,
    change(string, before): string {
      if (!isLocalImport(string, before)) return string;
      const target = resolve(dirname(path), string);
      const file = [target, `${target}.js`].find(isFile);
      if (file && !found.has(file)) importedFiles(file, readText(file), found.add(file));
      return string;
    },
  });
  return [...found];
}

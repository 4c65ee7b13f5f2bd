/** Looks at source code without parsing it: enough to tell a function from a program. */

const QUOTED = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'`;
const SLASH_COMMENT = String.raw`//.*|/\*[^]*?\*/`;
const REGEX_LITERAL = String
  .raw`/(?<=(?:^|[(,=:[!&|?{;>]|\breturn)\s{0,40}/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/`;
const TEMPLATE = "`(?:[^`\\\\]|\\\\[^])*`";

const NOT_CODE = {
  python: new RegExp(
    String.raw`#.*|"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|${QUOTED}`,
    "g",
  ),
  deno: new RegExp(`^#!.*|${SLASH_COMMENT}|${QUOTED}|${TEMPLATE}|${REGEX_LITERAL}`, "g"),
  java: new RegExp(`${SLASH_COMMENT}|"""[^]*?"""|${QUOTED}`, "g"),
};

export type Syntax = keyof typeof NOT_CODE;

/** `source` with comments blanked and strings emptied. Everything keeps its position. */
export function codeOnly(source: string, syntax: Syntax): string {
  return source.replace(NOT_CODE[syntax], (found) => {
    const blank = found.replace(/[^\n]/g, " ");
    return /^["']/.test(found) ? `"${blank.slice(2)}"` : blank;
  });
}

/** `code` without what stands between braces. */
export function topLevel(code: string): string {
  let depth = 0;
  return code.replace(/[{}]|[^{}]+/g, (piece) => {
    if (piece === "}") depth--;
    const kept = depth <= 0 ? piece : "";
    if (piece === "{") depth++;
    return kept;
  });
}

/** Replaces the text of quoted strings. `change` also sees the code just before the string. */
export function changeStrings(
  source: string,
  { syntax, change }: { syntax: Syntax; change: (text: string, before: string) => string },
): string {
  const code = codeOnly(source, syntax);
  return source.replace(NOT_CODE[syntax], (found, at: number) => {
    if (!/^["'`]/.test(found)) return found;
    const before = code.slice(Math.max(0, at - 40), at);
    return found[0] + change(found.slice(1, -1), before) + found.at(-1);
  });
}

export const STDIN_PATH = /^\/dev\/(stdin|fd\/0)$/;

export function definesSolution(source: string, syntax: "deno" | "python"): boolean {
  const code = codeOnly(source, syntax);
  if (syntax === "python") return /^(def\s+solution\s*\(|solution\s*[:=])/m.test(code);
  return /\b(function\s*\*?|const|let|var)\s*\bsolution(?![\w$])/.test(topLevel(code)) ||
    /\bexport\s*\{[^}]*\bsolution\s*[,}]|\bexports\.solution\s*=/.test(code);
}

export function readsInput(source: string, syntax: "deno" | "python"): boolean {
  const ways = syntax === "python"
    ? /\b(__)?stdin(__)?\b|\b(raw_)?input\s*\(|\b(open|read)\s*\(\s*0\b/
    : /\bstdin\b|\bread(File)?(Sync)?\s*\(\s*0\b|\bprompt\s*\(/;
  let opensStdin = false;
  changeStrings(source, {
    syntax,
    change(text, before): string {
      opensStdin ||= STDIN_PATH.test(text) && !/\b(print|log|error)\s*\(\s*$/.test(before);
      return text;
    },
  });
  return opensStdin || ways.test(codeOnly(source, syntax));
}

/** Looks at source code without parsing it: enough to tell a function from a program. */

const QUOTED = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'`;
const SLASH_COMMENT = String.raw`//.*|/\*[^]*?\*/`;
const REGEX_LITERAL = String
  .raw`/(?<=(?:^|[(,=:[!&|?{;>]|\breturn)\s{0,40}/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/`;
/** A template's text, from its start or the end of a `${…}`, to its end or the next `${`. */
const TEMPLATE_TEXT = /[`}](?:[^`\\$]|\\[^]|\$(?!\{))*(`|\$\{|$)/y;
const FORMAT_FIELD = /\{\{|\{((?:[^{}]|\{[^{}]*\})*)\}/g;

const NOT_CODE = {
  python: String.raw`#.*|"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|${QUOTED}`,
  deno: `^#!.*|${SLASH_COMMENT}|${QUOTED}|${REGEX_LITERAL}|[\`{}]`,
  java: String.raw`${SLASH_COMMENT}|"""(?:[^\\]|\\[^])*?"""|${QUOTED}`,
};

export type Syntax = keyof typeof NOT_CODE;

/** Replaces each comment, string and stretch of a template's text. */
function replaceNotCode(
  source: string,
  { syntax, replace }: { syntax: Syntax; replace(found: string, at: number): string },
): string {
  const pattern = new RegExp(NOT_CODE[syntax], "g");
  /** For each open brace, whether it is a template's. */
  const braces: boolean[] = [];
  let [result, end] = ["", 0];
  for (let match; (match = pattern.exec(source));) {
    let [found] = match;
    if (found === "{") braces.push(false);
    if (found === "{" || (found === "}" && !braces.pop())) continue;
    if (found === "`" || found === "}") {
      TEMPLATE_TEXT.lastIndex = match.index;
      const text = TEMPLATE_TEXT.exec(source);
      if (text?.[1] === "${") braces.push(true);
      found = text?.[0] ?? found;
    }
    result += source.slice(end, match.index) + replace(found, match.index);
    end = pattern.lastIndex = match.index + found.length;
  }
  return result + source.slice(end);
}

/** `source` with comments blanked and strings emptied of text. Everything keeps its position. */
export function codeOnly(source: string, syntax: Syntax): string {
  return replaceNotCode(source, {
    syntax,
    replace(found, at): string {
      let blank = found.replace(/[^\n]/g, " ");
      if (!/^["']/.test(found)) return blank;
      const prefix = source.slice(Math.max(0, at - 3), at);
      const isFormatted = syntax === "python" && /\b(r?f|fr)$/i.test(prefix);
      for (const { index, 1: field } of isFormatted ? found.matchAll(FORMAT_FIELD) : []) {
        if (!field) continue;
        const after = index + 1 + field.length;
        blank = blank.slice(0, index + 1) + codeOnly(field, syntax) + blank.slice(after);
      }
      return `"${blank.slice(1, -1)}"`;
    },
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
  return replaceNotCode(source, {
    syntax,
    replace(found, at): string {
      if (!/^(["'`])[^]*\1$/.test(found)) return found;
      const before = code.slice(Math.max(0, at - 40), at);
      return found[0] + change(found.slice(1, -1), before) + found.at(-1);
    },
  });
}

export const STDIN_PATH = /^\/dev\/(stdin|fd\/0)$/;

const DEFINED = {
  python: /^(def\s+solution\s*\(|solution\s*[:=])/m,
  deno:
    /\b(function\s*\*?|const|let|var)\s*\bsolution(?![\w$])|(?<![\w$.])solution\s*=\s*(async\b|function\b|(\([^()]*\)|[\w$]+)\s*=>)/,
};
const EXPORTED =
  /\bexport\s*\{[^}]*\bsolution\s*[,}]|\bexports(\.solution\s*=|\s*=\s*\{[^}]*\bsolution\b)/;
const PASSED_ON = {
  python: /^from\s.*\bimport\b.*\bsolution *(,|\)|$)/m,
  deno: /^import\b[^;"]*\bsolution\b|^(const|let|var)\b[^;{}]*,\s*solution\s*=/m,
};

export function definesSolution(source: string, syntax: "deno" | "python"): boolean {
  const code = codeOnly(source, syntax);
  if (DEFINED[syntax].test(syntax === "deno" ? topLevel(code) : code)) return true;
  if (syntax === "deno" && EXPORTED.test(code)) return true;
  // A file that goes on to use what it has imported is a program.
  return PASSED_ON[syntax].test(code) && namesSolutionOnce(source, syntax);
}

export function namesSolutionOnce(source: string, syntax: "deno" | "python"): boolean {
  return codeOnly(source, syntax).match(/(?<![\w$.])solution(?![\w$.])/g)?.length === 1;
}

export function readsInput(source: string, syntax: "deno" | "python"): boolean {
  const ways = syntax === "python"
    ? /\b(__)?stdin(__)?\b|\b(raw_)?input\s*\(|\b(open|read)\s*\(\s*0\b/
    : /\bstdin\b|\bread(File)?(Sync)?\s*\(\s*0\b|\bprompt\s*\(|=\s*prompt\s*[;,\n]/;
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

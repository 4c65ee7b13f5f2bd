/** Looks at source code without parsing it. */

/** Finds a source's comments and strings, in order. */
export type Syntax = (source: string) => Iterable<{ index: number; 0: string }>;

export const STDIN_PATH = /^\/dev\/(stdin|fd\/0)$/;

function replaceNotCode(
  source: string,
  { syntax, replace }: { syntax: Syntax; replace(found: string, at: number): string },
): string {
  let [result, end] = ["", 0];
  for (const { index, 0: found } of syntax(source)) {
    result += source.slice(end, index) + replace(found, index);
    end = index + found.length;
  }
  return result + source.slice(end);
}

/** `source` with comments blanked and strings emptied of text. Everything keeps its position. */
export function codeOnly(source: string, syntax: Syntax): string {
  return replaceNotCode(source, {
    syntax,
    replace(found): string {
      const blank = found.replace(/[^\n]/g, " ");
      return /^["']/.test(found) ? blank.replace(/^ | $/g, '"') : blank;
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

/** Whether a string in `source` names standard input, other than to print the name. */
export function opensStdin(source: string, syntax: Syntax): boolean {
  let opens = false;
  changeStrings(source, {
    syntax,
    change(text, before): string {
      opens ||= STDIN_PATH.test(text) && !/\b(print|log|error)\s*\(\s*$/.test(before);
      return text;
    },
  });
  return opens;
}

export function timesNamed(name: string, code: string): number {
  return code.split(new RegExp(`(?<![\\w$.])${name}(?![\\w$.])`)).length - 1;
}

import { codeOnly, type Syntax } from "../common/code_only.ts";

export const LETTER = String.raw`[\p{L}\p{M}\p{N}\p{Sc}\p{Pc}]`;
export const TYPE = String.raw`(?:class|interface|enum|record)\s+(${LETTER}+)`;
export const PACKAGE = String.raw`^[\s;]*package\s+((?:${LETTER}|[.\s])+);`;
const ANNOTATION = /@(?!interface\b)[\w.]+(\s*\((?:[^()]|\([^()]*\))*\))?/g;
const MAIN = String.raw`\bvoid\s+main\s*\((?=\s*\)|[^()]*\bString\b)`;

/** What is left unclosed runs on as far as it can, so that no text is searched twice. */
export const JAVA_SYNTAX: Syntax = (source) =>
  source.matchAll(
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""(?:[^\\]|\\[^]?)*?(?:"""|$)|(["'])(?:(?!\1)[^\\\n]|\\[^])*\1?/g,
  );

/** `text` with its comments, strings and annotations blanked. Everything keeps its position. */
export function codeOf(text: string): string {
  return codeOnly(text, JAVA_SYNTAX).replace(ANNOTATION, (found) => found.replace(/[^\n]/g, " "));
}

/** Java replaces `\u000a` and its like before it reads anything else, comments included. */
export function withoutUnicodeEscapes(text: string): string {
  return text.replace(
    /\\\\|\\u+([\da-fA-F]{4})/g,
    (found, digits) => digits ? String.fromCharCode(parseInt(digits, 16)) : found,
  );
}

/** The binary names, such as `Outer$Inner`, of the classes that have `main`, outermost first. */
export function classesWithMain(code: string): string[] {
  const open: (string | undefined)[] = [];
  const found: string[][] = [];
  let declared: string | undefined;
  for (const [piece, name] of code.matchAll(new RegExp(`(?<![.\\w])${TYPE}|${MAIN}|[{}]`, "gu"))) {
    if (name) declared = name;
    else if (piece === "}") open.pop();
    else if (piece === "{") {
      open.push(declared);
      declared = undefined;
    } else found.push(open.filter((each) => each !== undefined));
  }
  // A main outside any class is left for the compiler to judge.
  return found.sort((a, b) => a.length - b.length).map((names) => names.join("$") || "Attempt");
}

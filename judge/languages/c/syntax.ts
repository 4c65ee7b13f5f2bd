import { codeOnly, type Syntax } from "../common/code_only.ts";

/** Whatever is left open runs to the end of its line or of the file, so no text is read twice. */
const NOT_CODE = new RegExp(
  [
    String.raw`//(?:\\\n|.)*|/\*[^]*?(?:\*/|$)`,
    String.raw`"(?<=\b(?:u8|[uUL])?R")([^\s()"]{0,16})\([^]*?(?:\)\1"|$)`,
    String.raw`"(?:[^"\\\n]|\\[^])*"?`,
    // A quote inside a number only groups its digits.
    String.raw`'(?<!\b\d[\w']{0,80}')(?:[^'\\\n]|\\[^])*'?`,
  ].join("|"),
  "g",
);

/** For C and C++. */
export const SYNTAX: Syntax = (source) => source.matchAll(NOT_CODE);

export interface Preprocessed {
  /** No comments, strings, directives or branches that are left out. Everything keeps its position. */
  code: string;
  /** Those without parameters. */
  macros: Map<string, string>;
}

/** Follows conditions on a single name or number. Of any other, it takes the first branch. */
export function preprocessed(text: string): Preprocessed {
  const macros = new Map([["ONLINE_JUDGE", "1"]]);
  const holds = (directive: string, rest: string): boolean => {
    const [, not, name] = rest.match(/^(!?) ?(?:defined\b ?\(? ?)?(\w+) ?\)?$/) ?? [];
    // The compiler's own macros begin with an underscore.
    if (!name || name.startsWith("_")) return true;
    const isSet = /^\d/.test(name) ? name !== "0" : macros.has(name) && macros.get(name) !== "0";
    return isSet !== (Boolean(not) || directive.endsWith("ndef"));
  };
  const branches: ("taken" | "waiting" | "over")[] = [];
  const code = codeOnly(text, SYNTAX).replace(/^[ \t]*#(?:\\\n|.)*|.+/gm, (line) => {
    const isLive = (branches.at(-1) ?? "taken") === "taken";
    if (!/^[ \t]*#/.test(line)) return isLive ? line : " ".repeat(line.length);
    const [, directive = "", rest = ""] =
      line.replace(/(\s|\\\n)+/g, " ").trim().match(/^# ?(\w+) ?(.*)/) ?? [];
    const chosen = (): "taken" | "waiting" => holds(directive, rest) ? "taken" : "waiting";
    if (directive.startsWith("if")) branches.push(isLive ? chosen() : "over");
    else if (directive === "endif") branches.pop();
    else if (/^el/.test(directive)) branches.push(branches.pop() === "waiting" ? chosen() : "over");
    else if (directive === "define" && isLive) {
      const [, name, value] = rest.match(/^(\w+)(?: (.*))?$/) ?? [];
      if (name) macros.set(name, value ?? "");
    }
    return line.replace(/./g, " ");
  });
  return { code, macros };
}

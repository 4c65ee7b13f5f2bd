/** What a Go file declares at its top level. */
import { splitParameters } from "../common/brace_blocks.ts";
import { closingBracket } from "../common/closing_bracket.ts";
import { codeOnly } from "../common/code_only.ts";

export interface Func {
  name: string;
  /** Where the name stands. */
  at: number;
  receiver?: string;
  /** Their types, without a variadic one, which needs no argument. */
  parameters: string[];
  result: string;
}

export interface Outline {
  /** The text with its comments and strings blanked. */
  code: string;
  funcs: Func[];
  /** Each type's name and what it is defined as. */
  types: Map<string, string>;
  /** Everything that is declared or imported. */
  names: Set<string>;
  packageClause?: Statement;
  imports: (Statement & { name: string; path: string })[];
  /** Where the package clause and the imports end. */
  headerEnd: number;
}

export interface Statement {
  at: number;
  code: string;
}

const NOT_CODE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|`[^`]*`?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/g;
const NAME = /^[\p{L}_][\p{L}\p{N}_]*/u;

export function outlineOf(text: string): Outline {
  const code = codeOnly(text, (source) => source.matchAll(NOT_CODE));
  const outline: Outline = {
    code,
    funcs: [],
    types: new Map(),
    names: new Set(),
    imports: [],
    headerEnd: 0,
  };
  let isHeader = true;
  for (const statement of statementsOf({ code, at: 0 })) {
    const keyword = statement.code.match(NAME)?.[0] ?? "";
    const rest = after(statement, keyword.length);
    isHeader &&= keyword === "package" || keyword === "import";
    if (isHeader) outline.headerEnd = statement.at + statement.code.length;
    if (keyword === "package") outline.packageClause ??= statement;
    else if (keyword === "func") {
      const func = funcOf(rest);
      if (func) outline.funcs.push(func);
      if (func && !func.receiver) outline.names.add(func.name);
    } else {
      const specs = rest.code.startsWith("(") ? statementsOf(inside(rest)) : [rest];
      for (const spec of specs) declare(outline, { keyword, spec, text });
    }
  }
  return outline;
}

function declare(
  { imports, types, names }: Outline,
  { keyword, spec, text }: { keyword: string; spec: Statement; text: string },
): void {
  const name = spec.code.match(NAME)?.[0];
  if (keyword === "import") {
    const path = text.slice(spec.at + spec.code.indexOf('"') + 1, spec.at + spec.code.length - 1);
    imports.push({ ...spec, path, name: name ?? path.replace(/\/v\d+$/, "").split("/").at(-1)! });
    names.add(imports.at(-1)!.name);
  } else if (name && keyword === "type") {
    types.set(name, spec.code.slice(name.length).replace(/^\s*=?\s*/, ""));
    names.add(name);
  } else if (keyword === "var" || keyword === "const") {
    for (const each of spec.code.split("=")[0].split(",")) names.add(each.trim().split(/\s/)[0]);
  }
}

function funcOf(heading: Statement): Func | undefined {
  const receiver = heading.code.startsWith("(") ? inside(heading).code : undefined;
  const named = receiver === undefined ? heading : after(heading, receiver.length + 2);
  const name = named.code.match(NAME)?.[0];
  if (!name) return undefined;
  let rest = after(named, name.length);
  if (rest.code.startsWith("[")) rest = after(rest, inside(rest).code.length + 2);
  if (!rest.code.startsWith("(")) return undefined;
  const list = inside(rest).code;
  return {
    name,
    at: named.at,
    receiver: receiver?.split("[")[0].trim().split(/[\s*]/).at(-1),
    parameters: typesIn(list).filter((type) => !type.startsWith("...")),
    result: rest.code.slice(list.length + 2).split("{")[0].trim(),
  };
}

/** In `a, b int` a type serves the names before it; in `int, int` there are no names. */
function typesIn(list: string): string[] {
  const parts = splitParameters(list);
  const types = parts.map((part) => part.replace(NAME, "").trim());
  if (!parts.some((part) => /^[^\s[*]+\s|^(?!map\[)\w+[[*]/.test(part))) return parts;
  for (let at = types.length - 2; at >= 0; at--) types[at] ||= types[at + 1];
  return types;
}

/** Cuts code at the line ends and semicolons that no bracket encloses. */
function statementsOf({ code, at }: Statement): Statement[] {
  const statements: Statement[] = [];
  let [start, depth] = [0, 0];
  const add = (end: number): void => {
    statements.push(after({ code: code.slice(start, end).trimEnd(), at: at + start }, 0));
    start = end + 1;
  };
  for (const { index, 0: mark } of code.matchAll(/[()[\]{};\n]/g)) {
    // A bracket that was left open must not hide the functions after it.
    if (
      mark === "\n" && /^func (\w|\(\w+ [^()]+\) \w+\()/.test(code.slice(index + 1, index + 99))
    ) {
      depth = 0;
    }
    if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0) add(index);
  }
  add(code.length);
  return statements.filter(({ code }) => code);
}

function after({ code, at }: Statement, length: number): Statement {
  const rest = code.slice(length).trimStart();
  return { code: rest, at: at + code.length - rest.length };
}

function inside({ code, at }: Statement): Statement {
  return { code: code.slice(1, closingBracket(code, 0)), at: at + 1 };
}

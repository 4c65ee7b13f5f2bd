/** What a Rust file declares at its top level. */
import { type Item, itemsOf, splitParameters } from "../common/brace_blocks.ts";
import { closingBracket } from "../common/closing_bracket.ts";
import { codeOnly } from "../common/code_only.ts";

export interface Fn {
  name: string;
  /** Where the name stands. */
  at: number;
  owner?: string;
  isPublic: boolean;
  /** How it takes `self`, if it does. */
  receiver?: "borrowed" | "owned";
  /** Their types. */
  parameters: string[];
}

export interface Outline {
  /** The text with its comments and strings blanked. */
  code: string;
  /** If not, the rest of this may be wrong. */
  isBalanced: boolean;
  fns: Fn[];
  /** Each struct's or enum's named fields, and their types. */
  structs: Map<string, Map<string, string>>;
  aliases: Map<string, string>;
}

const OPENING =
  /\/\/.*|\/\*|(?<!\w)[bc]?r(#*)"|"[^"\\]*(?:\\[^][^"\\]*)*"?|'(?:[^'\\\n]|\\.[\w{}]{0,8})'/gu;
const VISIBILITY = /^pub\b\s*(\([\w\s:]*\))?\s*/;

/** Comments nest, raw strings have no escapes, and a lifetime's quote is never closed. */
function* notCode(source: string): Iterable<{ index: number; 0: string }> {
  const [opening, marks] = [new RegExp(OPENING), /\/\*|\*\/|$/g];
  for (let found; (found = opening.exec(source));) {
    let end = opening.lastIndex;
    if (found[1] !== undefined) {
      const close = source.indexOf(`"${found[1]}`, end);
      end = close < 0 ? source.length : close + 1 + found[1].length;
    }
    for (let depth = found[0] === "/*" ? 1 : 0; depth > 0 && end < source.length;) {
      marks.lastIndex = end;
      depth += marks.exec(source)![0] === "/*" ? 1 : -1;
      end = marks.lastIndex;
    }
    opening.lastIndex = end;
    yield { index: found.index, 0: source.slice(found.index, end) };
  }
}

export function outlineOf(text: string): Outline {
  const code = codeOnly(text, notCode);
  const count = (marks: RegExp): number => code.match(marks)?.length ?? 0;
  const isBalanced = count(/[([{]/g) === count(/[)\]}]/g);
  const outline: Outline = { code, isBalanced, fns: [], structs: new Map(), aliases: new Map() };
  // The semicolon of `[i32; 2]` ends no item.
  for (const item of declarationsIn(code.replace(/;(?=[^;[\]{}]*\])/g, "@"), 0)) {
    const head = item.head.replace(VISIBILITY, "");
    const [, keyword, name] = head.match(/^(struct|enum|type)\s+(\w+)/) ?? [];
    const owner = ownerOf(head);
    if (keyword === "type") outline.aliases.set(name, typeIn(head.slice(head.indexOf("=") + 1)));
    else if (keyword) outline.structs.set(name, fieldsIn(item.body?.code ?? ""));
    else {
      const items = owner && item.body ? declarationsIn(item.body.code, item.body.at) : [item];
      for (const each of items) outline.fns.push(...fnOf(each, owner));
    }
  }
  return outline;
}

/** The items without their attributes, and without those that only tests have. */
function declarationsIn(code: string, offset: number): Item[] {
  return itemsOf(code).flatMap(({ head, at, body }) => {
    let rest = head;
    for (let opening; (opening = rest.match(/^#!?\s*\[/)?.[0]);) {
      if (/^#\[(cfg\(test\)|test)\]/.test(rest)) return [];
      rest = rest.slice(closingBracket(rest, opening.length - 1) + 1).trimStart();
    }
    return [{ head: rest, at: offset + at + head.length - rest.length, body }];
  });
}

/** The type of an `impl` that is for no trait. */
function ownerOf(head: string): string | undefined {
  if (!/^impl\b/.test(head) || /\bfor\b/.test(head)) return undefined;
  return withoutGenerics(head.slice(4)).match(/^\w+/)?.[0];
}

function fnOf({ head, at }: Item, owner: string | undefined): Fn[] {
  const [opening, name] = head.match(/^(?:\S+\s+){0,4}?fn\s+((?:r#)?\w+)/) ?? [];
  if (!opening) return [];
  const rest = withoutGenerics(head.slice(opening.length));
  if (!rest.startsWith("(")) return [];
  const parts = splitParameters(rest.slice(1, closingBracket(rest, 0)));
  const self = /^[^:]*\bself\b/.test(parts[0] ?? "") ? parts.shift() : undefined;
  return [{
    name,
    at: at + opening.length - name.length,
    owner,
    isPublic: VISIBILITY.test(head),
    receiver: self === undefined ? undefined : self.includes("&") ? "borrowed" : "owned",
    parameters: parts.map((part) => typeIn(part.slice(part.indexOf(":") + 1))),
  }];
}

function fieldsIn(body: string): Map<string, string> {
  return new Map(
    splitParameters(body.replace(/#\[[^[\]]*\]/g, "")).flatMap((field) => {
      const [, name, type] = field.replace(VISIBILITY, "").match(/^(\w+)\s*:([^]*)/) ?? [];
      return name ? [[name, typeIn(type)] as const] : [];
    }),
  );
}

function withoutGenerics(code: string): string {
  const rest = code.trimStart();
  return rest.startsWith("<") ? rest.slice(closingBracket(rest, 0) + 1).trimStart() : rest;
}

/** On one line, and without lifetimes. */
function typeIn(code: string): string {
  return code.replaceAll("@", ";").replace(/'\w+\s*/g, "").replace(/\s+/g, " ").trim();
}

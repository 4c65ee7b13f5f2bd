import type { Scalar, Type } from "../../signature/signature.ts";

/** Lines of code. A nested list is a block, one level further in. */
export type Code = (string | Code)[];

export type ListType = Extract<Type, { kind: "list" }>;

/** A value to be read: the statements that come first, and the expression that then holds it. */
export interface Reading {
  code: Code;
  value: string;
}

export interface ListReading {
  name: string;
  type: ListType;
  /** A name that is free for a loop counter. */
  index: string;
  /** How many items there are; else `more` is the condition for another. */
  count?: string;
  more?: string;
  item: Reading;
}

/** The parts of a starter that `program_starter.ts` works out from the signature. */
export interface Parts {
  parameters: { name: string; type: Type }[];
  returns: Type;
  /** Reads the input, calls `solution` and prints its result. */
  main: Code;
  /** Every type that is read or printed, at any depth. */
  types: Type[];
}

/** How one language spells what a starter program is made of. */
export interface Dialect {
  indent: string;
  camelCase?: true;
  /** Names that a variable must not have, parted by spaces. */
  reserved: string;
  /** Put before a variable's name where it is used. */
  sigil?: string;
  read: Record<Scalar, string>;
  /** Conditions for another item on this line, and in the input. */
  more: { line: string; rest: string };
  /** Skips to the next text, before a list that runs to the end of its line. */
  skipBlanks: string;
  declare(name: string, type: Type, value: string): string;
  /** For a language that objects to a variable that is never used. */
  discard?(name: string): string;
  readList(list: ListReading): Code;
  /** Expressions that turn a list into nodes, and nodes into a list. */
  toNodes: Record<"linked" | "tree", (list: string) => string>;
  fromNodes: Record<"linked" | "tree", (first: string) => string>;
  print(value: string, kind: Scalar): string;
  /** Prints a constant, given as a string literal. */
  printText(literal: string): string;
  /** Visits a list's items, with `between` before every one but the first. */
  each(list: string, loop: { index: string; between?: string; body(item: string): Code }): Code;
  file(parts: Parts): Code;
  /** A program for a kata that has no signature. */
  plain: string;
}

/** Those of `helpers` that `code` calls, directly or through one another, in the order given. */
export function usedHelpers(helpers: Record<string, string>, code: Code): string[] {
  const used = new Set<string>();
  const search = (text: string): void => {
    for (const [name, helper] of Object.entries(helpers)) {
      if (used.has(name) || !new RegExp(`\\b${name}\\(`).test(text)) continue;
      used.add(name);
      search(helper);
    }
  };
  search(layOut(code, ""));
  return Object.keys(helpers).filter((name) => used.has(name))
    .flatMap((name) => [helpers[name].trim(), ""]);
}

/** The definitions among `definitions` of the node types that occur in `types`. */
export function nodeTypes(definitions: Record<"linked" | "tree", string>, types: Type[]): string[] {
  return (["linked", "tree"] as const).filter((kind) => types.some((type) => type.kind === kind))
    .flatMap((kind) => [definitions[kind].trim(), ""]);
}

export function layOut(code: Code, indent: string): string {
  const inward = (text: string): string => text.replace(/^(?=.)/gm, indent);
  return code.map((part) => typeof part === "string" ? part : inward(layOut(part, indent)))
    .join("\n");
}

export function camelCased(name: string): string {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** `name`, or a near one if the language needs that name for something else. */
export function freeName(name: string, reserved: string): string {
  return name === "solution" || reserved.split(/\s+/).includes(name) ? `${name}_` : name;
}

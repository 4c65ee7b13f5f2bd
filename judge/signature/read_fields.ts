import { listOf, treeOf } from "../library/nodes.ts";
import type { Length, Signature, Type } from "./signature.ts";

/** The input does not fit the signature, which is never the attempt's fault. */
export class InputMismatch extends Error {}

/** Reads an input as its signature says. `judge/languages/python/judge_call.py` does the same for Python. */
export function readFields(input: string, signature: Signature): Map<string, unknown> {
  const values = new Map<string, unknown>();
  // Items such as `int[0]` take up no input, so the input's end does not bound how many there are.
  const MAX_EMPTY_ITEMS = 1_000_000;
  let at = 0;

  const isSpace = (): boolean => input.charCodeAt(at) <= 32;
  const hasMore = (length: Length): boolean => {
    while (isSpace() && (length.kind === "rest" || input[at] !== "\n")) at++;
    return at < input.length && input[at] !== "\n";
  };
  const toText = (): number => {
    if (!hasMore({ kind: "rest" })) throw new InputMismatch("the input ends too early");
    return at;
  };
  const word = (): string => {
    const start = toText();
    while (at < input.length && !isSpace()) at++;
    return input.slice(start, at);
  };
  const number = (text: string, isValid = Number.isSafeInteger): number => {
    const value = Number(text);
    if (!isValid(value)) throw new InputMismatch(`"${text.slice(0, 40)}" is not such a number`);
    return value;
  };

  function repeat<T>(length: Length, readItem: () => T): T[] {
    const items: T[] = [];
    if (length.kind === "line") toText();
    if (length.kind === "line" || length.kind === "rest") {
      while (hasMore(length)) {
        const before = at;
        items.push(readItem());
        if (at === before) throw new InputMismatch("there is input left, but each item is empty");
      }
      return items;
    }
    const count = length.kind === "fixed"
      ? length.count
      : values.get(length.name) as number + length.offset;
    if (count > input.length + MAX_EMPTY_ITEMS) throw new InputMismatch("the input ends too early");
    while (items.length < count) items.push(readItem());
    return items;
  }

  function read(type: Type): unknown {
    switch (type.kind) {
      case "int":
      case "long":
        return number(word());
      case "float":
        return number(word(), Number.isFinite);
      case "bool":
        return word() === "true";
      case "string":
        return word();
      case "char":
        at = toText() + 1;
        return input[at - 1];
      case "line": {
        const start = toText();
        while (at < input.length && input[at] !== "\n") at++;
        return input.slice(start, at).trimEnd();
      }
      case "linked":
        return listOf(repeat(type.length, () => number(word())));
      case "tree":
        return treeOf(
          repeat(type.length, word).map((text) => text === "null" ? null : number(text)),
        );
      case "list":
        return repeat(type.length, () => read(type.of));
    }
  }

  for (const { name, type } of signature.fields) {
    try {
      values.set(name, read(type));
    } catch (error) {
      if (error instanceof InputMismatch) error.message = `at "${name}", ${error.message}`;
      throw error;
    }
  }
  return values;
}

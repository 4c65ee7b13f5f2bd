import type { Length, Signature, Type } from "./signature.ts";
import type { Value } from "./value.ts";

/** The input does not fit the signature, which is never the attempt's fault. */
export class InputMismatch extends Error {}

export interface ReadOptions {
  /** Lets an integer past 2^53 through, as a `bigint`. */
  wideIntegers?: boolean;
  /** Is told where each value stands in the text, a list after its items. */
  onRead?(place: { field: string; type: Type; start: number; end: number; count: number }): void;
}

const INT: Type = { kind: "int" };

/** Most of any large input is such words, so no string is cut out for them. `end` is `start` for another. */
export function plainIntegerAt(text: string, start: number): { value: number; end: number } {
  const first = text.charCodeAt(start) === 45 ? start + 1 : start;
  let value = 0;
  let end = first;
  let code = text.charCodeAt(end);
  for (; code >= 48 && code <= 57; code = text.charCodeAt(++end)) value = value * 10 + code - 48;
  const isPlain = end > first && end - first <= 15 && !(code > 32);
  return { value: first > start ? 0 - value : value, end: isPlain ? end : start };
}

/** Reads an input as its signature says. */
export function readFields(
  input: string,
  signature: Signature,
  { wideIntegers, onRead }: ReadOptions = {},
): Map<string, Value> {
  const values = new Map<string, Value>();
  // Items such as `int[0]` take up no input, so the input's end does not bound how many there are.
  const MAX_EMPTY_ITEMS = 1_000_000;
  let at = 0;
  let field = "";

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
  const number = (text: string, isValid = Number.isSafeInteger): number | bigint => {
    const value = Number(text);
    if (isValid(value)) return value;
    if (wideIntegers && /^[-+]?\d+$/.test(text)) return BigInt(text);
    throw new InputMismatch(`"${text.slice(0, 40)}" is not such a number`);
  };

  const integer = (): number | bigint => {
    const { value, end } = plainIntegerAt(input, toText());
    if (end === at) return number(word());
    at = end;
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

  function read(type: Type, parse: (type: Type) => Value = valueOf): Value {
    if (!onRead) return parse(type);
    const before = at;
    const value = parse(type);
    const start = before + Math.max(0, input.slice(before, at).search(/[^\0- ]/));
    onRead({ field, type, start, end: at, count: Array.isArray(value) ? value.length : 0 });
    return value;
  }

  function numberOrGap(): Value {
    const text = word();
    return text === "null" ? null : number(text);
  }

  function valueOf(type: Type): Value {
    switch (type.kind) {
      case "int":
      case "long":
        return integer();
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
        return repeat(type.length, onRead ? () => read(INT) : integer);
      case "tree":
        return repeat(type.length, () => read(INT, numberOrGap));
      case "list":
        return repeat(
          type.length,
          type.of.kind === "int" && !onRead ? integer : () => read(type.of),
        );
    }
  }

  for (const { name, type } of signature.fields) {
    field = name;
    try {
      values.set(name, read(type));
    } catch (error) {
      if (error instanceof InputMismatch) error.message = `at "${name}", ${error.message}`;
      throw error;
    }
  }
  return values;
}

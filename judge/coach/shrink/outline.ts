/** Finds the parts of an input: what can be left out, and which numbers count what. */
import { InputMismatch, readFields, type ReadOptions } from "../../signature/read_fields.ts";
import type { Signature } from "../../signature/signature.ts";

export interface Span {
  start: number;
  end: number;
}

/** Lists that must lose their items together, such as a grid's rows, and the number that counts them. */
export interface Dimension {
  lists: Span[][];
  counter?: Span;
  /** Whether the items are letters, with nothing between them. */
  isWord?: boolean;
}

export interface Outline {
  dimensions: Dimension[];
  /** Binary trees in level order. Each is a dimension with one list. */
  trees: Dimension[];
  /** The numbers that count nothing, field by field. */
  numbers: Span[][];
}

/** Longer words are not outlined letter by letter, but in this many pieces. */
const MOST_PIECES = 4096;
const NUMBER = /^-?\d+(\.\d+)?$/;

/** The parts that the signature tells of. An input that it does not fit has none. */
export function signedOutline(text: string, signature: Signature): Outline | undefined {
  const outline: Outline = { dimensions: [], trees: [], numbers: [] };
  const spans = new Map<string, Span>();
  const shared = new Map<string, Dimension>();
  const numbers = new Map<string, Span[]>(signature.fields.map(({ name }) => [name, []]));
  /** What has been read, and is not yet part of a list. */
  const loose: Span[] = [];

  const onRead: ReadOptions["onRead"] = ({ field, type, start, end, count }) => {
    const [span, items] = [{ start, end }, loose.splice(loose.length - count)];
    loose.push(span);
    spans.set(field, span);
    if (!("length" in type)) {
      const words = type.kind === "line" ? spansOf(text, /\S+/g, span) : [span];
      if (words.length > 1) outline.dimensions.push({ lists: [words] });
      for (const word of type.kind === "char" ? [] : words) {
        if (NUMBER.test(textAt(text, word))) numbers.get(field)!.push(word);
      }
      if (type.kind === "string") outline.dimensions.push(lettersOf(span));
      return;
    }
    const { length } = type;
    const counter = length.kind === "field" ? spans.get(length.name) : undefined;
    if (type.kind === "tree") outline.trees.push({ lists: [items], counter });
    else if (length.kind === "field") {
      shared.getOrInsert(length.name, { lists: [], counter }).lists.push(items);
    } else if (length.kind !== "fixed") outline.dimensions.push({ lists: [items] });
  };
  try {
    readFields(text, signature, { wideIntegers: true, onRead });
  } catch (error) {
    if (error instanceof InputMismatch) return undefined;
    throw error;
  }
  outline.dimensions = [...shared.values(), ...longestFirst(outline.dimensions)];
  const counters = new Set([...shared.values(), ...outline.trees].map(({ counter }) => counter));
  outline.numbers = [...numbers.values()].map((field) => field.filter((at) => !counters.has(at)));
  return outline;
}

/** Lines and tokens, each also with any earlier number that may be counting them. */
export function guessedOutline(text: string): Outline {
  const lines = spansOf(text, /\S(.*\S)?/g);
  const rows = lines.map((line) => spansOf(text, /\S+/g, line));
  const valued = (spans: Span[], value: number): Span[] =>
    spans.filter((span) => textAt(text, span) === String(value)).slice(0, 4);
  const dimensions: Dimension[] = [];
  for (const [index, row] of rows.slice(0, 200).entries()) {
    for (const counter of row.length <= 8 ? row : []) {
      const count = Number(textAt(text, counter));
      if (!Number.isInteger(count) || count < 1 || index + count >= lines.length) continue;
      // The counted lines come next, or are the last ones.
      for (const first of new Set([index + 1, lines.length - count])) {
        dimensions.push({ lists: [lines.slice(first, first + count)], counter });
      }
    }
    const earlier = new Set([rows[0], rows[index - 1] ?? []].filter((other) => other !== row));
    for (const counter of valued([...earlier].flat(), row.length)) {
      dimensions.push({ lists: [row], counter });
    }
    for (const counter of valued(row.slice(0, 1), row.length - 1)) {
      dimensions.push({ lists: [row.slice(1)], counter });
    }
  }
  const tokens = rows.flat();
  const isNumber = (span: Span): boolean => NUMBER.test(textAt(text, span));
  return {
    dimensions: longestFirst([
      ...dimensions,
      { lists: [lines] },
      ...rows.map((row) => ({ lists: [row] })),
      ...tokens.filter((token) => !isNumber(token)).slice(0, 200).map(lettersOf),
    ]),
    trees: [],
    numbers: [tokens.filter(isNumber)],
  };
}

export function textAt(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

function spansOf(text: string, pattern: RegExp, within = { start: 0, end: text.length }): Span[] {
  return Array.from(textAt(text, within).matchAll(pattern), ({ index, 0: found }) => ({
    start: within.start + index,
    end: within.start + index + found.length,
  }));
}

function lettersOf({ start, end }: Span): Dimension {
  const step = Math.ceil((end - start) / MOST_PIECES) || 1;
  const letters = Array.from({ length: Math.ceil((end - start) / step) }, (_, index) => ({
    start: start + index * step,
    end: Math.min(end, start + (index + 1) * step),
  }));
  return { lists: [letters], isWord: true };
}

function longestFirst(dimensions: Dimension[]): Dimension[] {
  return dimensions.filter(({ lists, counter }) => lists[0].length > (counter ? 0 : 1))
    .sort((a, b) => b.lists[0].length - a.lists[0].length);
}

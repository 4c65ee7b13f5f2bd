import { counted } from "../support/text.ts";
import { brief, notationOf } from "./notation.ts";
import { type Returned, sortedTo, Spelled, type Value } from "./value.ts";

/** Where two values part: the positions that lead to the difference in each, if it shows there. */
export interface ValueDifference {
  expected?: number[];
  actual?: number[];
  reason: string;
}

export interface Leeway {
  tolerance?: number;
  /** How many levels, from the outside, may be in any order. */
  anyOrder?: number;
}

export function valueDifference(
  [expected, actual]: [Returned, Returned],
  { tolerance = 0, anyOrder = 0 }: Leeway,
): ValueDifference | undefined {
  if (anyOrder > 0 && Array.isArray(expected) && Array.isArray(actual)) {
    return unorderedDifference([expected, actual], anyOrder - 1);
  }
  const path: number[] = [];
  const differs = (wanted: Returned, got: Returned): string | undefined => {
    if (!Array.isArray(wanted) || !Array.isArray(got)) {
      return isNear(wanted, got, tolerance)
        ? undefined
        : `expected ${brief(wanted)}, got ${brief(got)}`;
    }
    const depth = path.push(0) - 1;
    for (; path[depth] < Math.min(wanted.length, got.length); path[depth]++) {
      const reason = differs(wanted[path[depth]], got[path[depth]]);
      if (reason) return reason;
    }
    if (wanted.length !== got.length) {
      return `expected a list of ${counted(wanted.length, "item")}, got ${got.length}`;
    }
    path.pop();
  };
  const reason = differs(expected, actual);
  if (reason === undefined) return undefined;
  const place = (reason.startsWith("expected a list") ? path.slice(0, -1) : path).map((step) =>
    `[${step}]`
  ).join("");
  return { expected: path, actual: path, reason: place ? `at ${place}: ${reason}` : reason };
}

export function isNear(wanted: Returned, got: Returned, tolerance: number): boolean {
  const [a, b] = [wanted, got].map((each) =>
    each instanceof Spelled && each.kind === "number" ? Number(each.text) : each
  );
  if (a === b || notationOf(wanted) === notationOf(got)) return true;
  if (
    typeof a !== "number" || typeof b !== "number" ||
    (Number.isInteger(a) && Number.isInteger(b) && Math.abs(a - b) >= 1)
  ) return false;
  // The hair on top keeps an error of exactly the tolerance from failing by rounding.
  return Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a)) * (1 + 1e-9);
}

function unorderedDifference(
  [expected, actual]: Returned[][],
  innerLevels: number,
): ValueDifference | undefined {
  const keyOf = (item: Returned): string => notationOf(sortedTo(innerLevels, item as Value));
  const waiting = Map.groupBy(expected.keys(), (at) => keyOf(expected[at]));
  const extra = actual.findIndex((item) => waiting.get(keyOf(item))?.pop() === undefined);
  if (extra >= 0) {
    const problem = waiting.has(keyOf(actual[extra])) ? "comes too often" : "is not expected";
    return { actual: [extra], reason: `${brief(actual[extra])} ${problem}` };
  }
  const [missing] = waiting.values().find((places) => places.length > 0) ?? [];
  return missing === undefined
    ? undefined
    : { expected: [missing], reason: `${brief(expected[missing])} is missing` };
}

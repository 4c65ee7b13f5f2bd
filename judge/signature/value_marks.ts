/** Everything in which two values differ, where `value_difference.ts` names the first thing. */
import { notationOf } from "./notation.ts";
import { sortedTo, type Value } from "./value.ts";

/** On a value: it differs as a whole, unless one of these says where. */
export interface Marks {
  items?: Map<number, Marks>;
  /** Of a string, in code points. */
  span?: [number, number];
  /** Where to look, even if the item is only on the other side. */
  focus?: number;
}

export interface Sameness {
  /** How many levels, from the outside, may be in any order. */
  anyOrder: number;
  isSame(expected: Value, actual: Value): boolean;
}

/** Far more than are drawn. */
const MOST_MARKS = 1000;

/** The marks for each side, or `undefined` if the two count as equal. */
export function valueMarks(sides: Value[], sameness: Sameness): Marks[] | undefined {
  const [expected, actual] = sides;
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return sameness.anyOrder > 0
      ? unmatched([expected, actual], sameness.anyOrder - 1)
      : byPosition([expected, actual], sameness);
  }
  if (expected === actual || sameness.isSame(expected, actual)) return undefined;
  if (typeof expected !== "string" || typeof actual !== "string") return [{}, {}];
  const [a, b] = [[...expected], [...actual]];
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && sameness.isSame(a[head], b[head])) head++;
  while (head + tail < shorter && sameness.isSame(a.at(-1 - tail)!, b.at(-1 - tail)!)) tail++;
  return [a, b].map(({ length }) =>
    head + tail === 0 ? {} : { span: [head, length - tail], focus: head }
  );
}

/** Lists of different lengths are matched from both ends, so that one extra item marks only itself. */
function byPosition([a, b]: Value[][], sameness: Sameness): Marks[] | undefined {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && !valueMarks([a[head], b[head]], sameness)) head++;
  if (head === a.length && head === b.length) return undefined;
  while (head + tail < shorter && !valueMarks([a.at(-1 - tail)!, b.at(-1 - tail)!], sameness)) {
    tail++;
  }
  const items = [new Map<number, Marks>(), new Map<number, Marks>()];
  const end = Math.min(Math.max(a.length, b.length) - tail, head + MOST_MARKS);
  for (let at = head; at < end; at++) {
    const marks = at < shorter - tail
      ? valueMarks([a[at], b[at]], sameness)
      : [a, b].map(({ length }) => at < length - tail ? {} : undefined);
    marks?.forEach((each, side) => each && items[side].set(at, each));
  }
  return items.map((items) => ({ items, focus: head }));
}

function unmatched(sides: Value[][], innerLevels: number): Marks[] | undefined {
  const keys = sides.map((items) => items.map((item) => notationOf(sortedTo(innerLevels, item))));
  const marks = keys.map((own, side) => {
    const waiting = Map.groupBy(keys[1 - side], (key) => key);
    const places = [...own.keys()].filter((at) => waiting.get(own[at])?.pop() === undefined);
    return { items: new Map(places.slice(0, MOST_MARKS).map((at) => [at, {}])), focus: places[0] };
  });
  return marks.some(({ items }) => items.size > 0) ? marks : undefined;
}

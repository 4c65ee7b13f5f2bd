import type { GenerateArgs } from "@judge";

interface Values {
  intervals: number[][];
  queries: number[];
}

/**
 * `size` is the length of both lists. In the worst shape half the intervals are long and cover many
 * queries, and the others are single points, which cover almost none.
 */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const last = size <= 1000 ? 2 * size + 2 : 10_000_000;
  const intervals = random.ints(size, 1, last).map((point, i) => {
    if (shape !== "worst") return [point, Math.min(last, point + random.int(0, last / 2))];
    if (i % 2 === 1) return [point, point];
    const left = Math.ceil(point / 2);
    return [left, left + last / 2 - random.int(0, Math.floor(last / 100))];
  });
  return { intervals, queries: random.ints(size, 1, last) };
}

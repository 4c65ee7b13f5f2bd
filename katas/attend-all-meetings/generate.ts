import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of meetings. The worst shape has no overlap, so no search ends early. In the
 * shape `one-clash`, one meeting runs one unit into the next.
 */
export function generate({ random, size, shape }: GenerateArgs): { intervals: number[][] } {
  const last = size <= 20 ? 3 * size : 1_000_000;
  const times = random.distinctInts(size + 1, 0, last).sort((a, b) => a - b);
  const intervals = times.slice(1).map((next, i) => [times[i], random.int(times[i] + 1, next)]);
  if (size > 1 && (shape === "one-clash" || (shape !== "worst" && random.chance(0.5)))) {
    const late = random.int(0, size - 2);
    intervals[late][1] = times[late + 1] + 1;
  }
  return { intervals: random.shuffle(intervals) };
}

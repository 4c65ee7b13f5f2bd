import type { GenerateArgs } from "@judge";

interface Values {
  intervals: number[][];
  newInterval: number[];
}

/** `size` is the number of intervals. In the worst shape the new one swallows almost all. */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const last = size <= 20 ? 3 * size + 2 : 10 * size;
  const points = random.distinctInts(2 * size, 0, last).sort((a, b) => a - b);
  const intervals = Array.from({ length: size }, (_, i) => {
    return [points[2 * i], points[random.chance(0.2) ? 2 * i : 2 * i + 1]];
  });
  if (shape === "worst") {
    const margin = Math.floor(last / 100);
    return { intervals, newInterval: [margin, last - margin] };
  }
  const start = random.int(0, last);
  const length = random.int(0, random.int(0, Math.ceil(last / 3)));
  return { intervals, newInterval: [start, Math.min(last, start + length)] };
}

import type { GenerateArgs } from "@judge";

/** `size` is the number of positions. In the worst shape the jumps are long, and all fall short. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  if (shape === "worst") {
    const toTheLastButOne = (at: number): number => Math.max(0, Math.min(100_000, size - 2 - at));
    return { nums: Array.from({ length: size }, (_, at) => toTheLastButOne(at)) };
  }
  const nums = random.ints(size, 0, size > 100 ? 6 : 3);
  if (shape === "reachable") {
    for (let at = 0; at < size; at += nums[at]) nums[at] = random.int(1, 6);
  }
  return { nums };
}

import type { GenerateArgs } from "@judge";

/** `size` is the length. In the worst shape nearly all are equal, which stalls a two-way partition. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[]; k: number } {
  const reach = size <= 100 ? size : 10_000;
  const nums = random.ints(size, -reach, reach);
  const k = Math.ceil(size / 2);
  if (shape === "worst") return { nums: nums.map((each, at) => at % 1000 === 1 ? each : 7), k };
  if (shape === "sorted") return { nums: nums.sort((a, b) => a - b), k };
  return { nums, k: random.int(1, size) };
}

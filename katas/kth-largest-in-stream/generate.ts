import type { GenerateArgs } from "@judge";

/** `size` is the number of calls. In the worst shape `k` is large and the added numbers rise. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { k: number; nums: number[]; calls: [string, number][] } {
  const reach = size <= 100 ? size + 1 : 10_000;
  const nums = random.ints(shape === "worst" ? size : random.int(0, size), -reach, reach);
  const added = random.ints(size, -reach, reach);
  if (shape === "worst") added.sort((a, b) => a - b);
  const k = shape === "worst" ? size : random.int(1, nums.length + 1);
  return { k, nums, calls: added.map((val) => ["add", val]) };
}

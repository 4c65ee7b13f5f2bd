import type { GenerateArgs } from "@judge";

/** `size` is the number of positions. The worst shape has long jumps, each with many landings. */
export function generate({ random, size, group, shape }: GenerateArgs): { nums: number[] } {
  const longest = Math.min(Math.ceil(size / 4), group === "hard" ? 100_000 : 1000);
  if (shape === "worst") return { nums: random.ints(size, Math.ceil(longest / 2), longest) };
  const nums = random.ints(size, 0, 4);
  for (let at = 0; at < size - 1; at += random.int(1, nums[at])) nums[at] ||= 1;
  return { nums };
}

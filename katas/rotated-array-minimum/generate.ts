import type { GenerateArgs } from "@judge";

/** `size` is the length. In the worst shape the minimum comes last. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  const reach = size <= 12 ? size : 5000;
  const sorted = random.distinctInts(size, -reach, reach).sort((a, b) => a - b);
  const moved = shape === "worst" ? 1 : random.int(0, size - 1);
  return { nums: [...sorted.slice(moved), ...sorted.slice(0, moved)] };
}

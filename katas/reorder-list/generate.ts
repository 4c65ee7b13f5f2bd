import type { GenerateArgs } from "@judge";

/** `size` is the number of nodes. Only that affects the time, so the worst shape counts up. */
export function generate({ random, size, shape }: GenerateArgs): { head: number[] } {
  if (shape === "worst") return { head: Array.from({ length: size }, (_, i) => i % 1000 + 1) };
  return { head: random.ints(size, 1, Math.min(1000, 2 * size)) };
}

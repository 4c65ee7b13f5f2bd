import type { GenerateArgs } from "@judge";

/** `size` is the number of nodes. The worst shape has no cycle, and a `ring` is all cycle. */
export function generate({ random, size, shape }: GenerateArgs): { head: number[]; pos: number } {
  const largest = size <= 40 ? 2 : 100_000;
  const head = random.ints(size, -largest, largest);
  if (shape === "ring") return { head, pos: 0 };
  if (shape === "late-cycle") return { head, pos: size - 1 };
  return { head, pos: shape === "worst" || random.chance(0.5) ? -1 : random.int(0, size - 1) };
}

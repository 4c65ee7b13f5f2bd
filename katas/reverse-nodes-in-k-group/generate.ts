import type { GenerateArgs } from "@judge";

/** `size` is the number of nodes. The worst shape has the most groups to reverse: pairs. */
export function generate({ random, size, shape }: GenerateArgs): { head: number[]; k: number } {
  const head = random.ints(size, 0, Math.min(1000, 2 * size));
  if (shape === "worst") return { head, k: Math.min(2, size) };
  if (shape === "one-group") return { head, k: size };
  return { head, k: random.int(1, random.int(1, size)) };
}

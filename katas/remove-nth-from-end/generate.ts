import type { GenerateArgs } from "@judge";

/** `size` is the number of nodes. The worst shape removes the head, the farthest from the end. */
export function generate({ random, size, shape }: GenerateArgs): { head: number[]; n: number } {
  const head = random.ints(size, 0, size <= 10 ? size : 100);
  return { head, n: shape === "worst" ? size : random.int(1, size) };
}

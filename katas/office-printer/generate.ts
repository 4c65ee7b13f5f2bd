import type { GenerateArgs } from "@judge";

/** `size` is the number of jobs. In the worst shape they are long, and nearly all differ. */
export function generate({ random, size, shape }: GenerateArgs): { pages: number[] } {
  return { pages: random.ints(size, 1, shape === "worst" && size > 30 ? 1e9 : size + 1) };
}

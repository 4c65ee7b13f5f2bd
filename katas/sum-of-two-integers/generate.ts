import type { GenerateArgs } from "@judge";

/**
 * `size` bounds both numbers. In the worst shape they are opposites, so the carry runs to the top.
 */
export function generate({ random, size, shape }: GenerateArgs): { a: number; b: number } {
  if (shape === "worst") return { a: size, b: -size };
  return { a: random.int(-size, size), b: random.int(-size, size) };
}

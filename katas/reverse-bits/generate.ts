import type { GenerateArgs } from "@judge";

/** `size` bounds the number of binary digits. In the worst shape all but the lowest are 1. */
export function generate({ random, size, shape }: GenerateArgs): { n: number } {
  const largestHalf = 2 ** (size - 1) - 1;
  return {
    n: 2 * (shape === "worst" ? largestHalf : random.int(Math.ceil(largestHalf / 2), largestHalf)),
  };
}

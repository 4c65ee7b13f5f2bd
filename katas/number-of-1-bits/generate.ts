import type { GenerateArgs } from "@judge";

/** `size` is the number of binary digits. In the worst shape they are all 1. */
export function generate({ random, size, shape }: GenerateArgs): { n: number } {
  const largest = 2 ** size - 1;
  return { n: shape === "worst" ? largest : random.int(2 ** (size - 1), largest) };
}

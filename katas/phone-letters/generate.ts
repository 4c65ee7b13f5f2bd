import type { GenerateArgs } from "@judge";

/** `size` is the number of digits. The worst shape uses only the keys with four letters. */
export function generate({ random, size, shape }: GenerateArgs): { digits: string } {
  return { digits: random.word(size, shape === "worst" ? "79" : "23456789") };
}

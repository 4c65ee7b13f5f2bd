import type { GenerateArgs } from "@judge";

/** `size` is the length. In the worst shape every substring is a palindrome. */
export function generate({ random, size, shape }: GenerateArgs): { s: string } {
  if (shape === "worst") return { s: "z".repeat(size) };
  if (shape === "two-runs") {
    return { s: `${"a".repeat(Math.floor(size / 2))}b`.padEnd(size, "a") };
  }
  return { s: random.word(size, "abz".slice(0, random.int(2, 3))) };
}

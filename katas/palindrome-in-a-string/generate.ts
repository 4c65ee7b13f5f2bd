import type { GenerateArgs } from "@judge";

const CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/**
 * `size` is the length. The worst shape is one letter but for two in the middle, so that long
 * substrings fail late when they are checked from their ends.
 */
export function generate({ random, size, shape }: GenerateArgs): { s: string } {
  if (shape === "one-letter") return { s: "z".repeat(size) };
  if (shape === "worst") {
    return { s: `${"a".repeat(Math.floor(size / 2))}bc`.padEnd(size, "a").slice(0, size) };
  }
  const alphabet = size <= 40 ? "abcA".slice(0, random.int(2, 4)) : CHARACTERS;
  const half = random.word(random.int(0, Math.floor((size - 1) / 3)), alphabet);
  const planted = half + random.word(random.int(0, 1), alphabet) + [...half].reverse().join("");
  const before = random.word(random.int(0, size - planted.length), alphabet);
  return { s: before + planted + random.word(size - before.length - planted.length, alphabet) };
}

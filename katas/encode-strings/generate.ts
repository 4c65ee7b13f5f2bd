import type { GenerateArgs } from "@judge";

const PRINTABLE = String.fromCharCode(...Array.from({ length: 95 }, (_, step) => 32 + step));

/** `size` is the number of strings and their greatest length, which all have in the worst shape. */
export function generate({ random, size, shape }: GenerateArgs): { strs: string[] } {
  const alphabet = size > 12 ? PRINTABLE : "a1#, \\";
  const lengths = random.ints(size, shape === "worst" ? size : 0, size);
  return { strs: lengths.map((length) => random.word(length, alphabet)) };
}

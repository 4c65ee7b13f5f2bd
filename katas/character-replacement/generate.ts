import type { GenerateArgs } from "@judge";

/** `size` is the length. In the worst shape the window is about half of the string. */
export function generate({ random, size, shape }: GenerateArgs): { s: string; k: number } {
  if (shape === "worst") return { s: random.word(size).toUpperCase(), k: Math.floor(size / 2) };
  return { s: random.word(size, "ABZ"), k: random.int(0, Math.floor(Math.sqrt(size))) };
}

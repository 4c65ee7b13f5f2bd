import type { GenerateArgs } from "@judge";
import { hasTie } from "./has_tie.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * `size` is the length of `s`. In the shape "whole", `t` is an anagram of it. In the worst shape
 * `t` is so long that every window is about half of `s`.
 */
export function generate({ random, size, shape }: GenerateArgs): { s: string; t: string } {
  const letters = size <= 14 ? "abcA" : LETTERS;
  while (true) {
    const s = random.word(size, letters);
    if (shape === "whole") return { s, t: random.shuffle([...s]).join("") };
    const length = shape === "worst"
      ? Math.ceil(0.4 * size)
      : random.int(1, Math.ceil(Math.sqrt(size)));
    const drawn = { s, t: random.word(length, letters) };
    if (!hasTie(drawn)) return drawn;
  }
}

import type { GenerateArgs } from "@judge";
import { numDistinct } from "./solution.ts";

/** `size` is the length of `s`. In the worst shape every letter matches every other. */
export function generate({ random, size, shape }: GenerateArgs): { s: string; t: string } {
  if (shape === "worst") return { s: "a".repeat(size), t: "a".repeat(Math.max(1, size - 3)) };
  if (size <= 12) return { s: random.word(size, "aab"), t: random.word(random.int(1, 4), "aab") };
  const s = random.word(size, "abAB");
  // The fewer letters are dropped, the fewer ways there are.
  for (let count = Math.min(100, Math.floor(size / 2));; count = Math.floor(0.9 * count)) {
    const dropped = new Set(random.distinctInts(count, 0, size - 1));
    const t = [...s].filter((_, at) => !dropped.has(at)).join("");
    if (numDistinct(s, t) < 2 ** 31) return { s, t };
  }
}

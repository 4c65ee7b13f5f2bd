import type { GenerateArgs } from "@judge";

/** `size` is the length. The worst shape has many stars, and fails only at its last character. */
export function generate({ random, size, shape }: GenerateArgs): { s: string } {
  if (shape === "worst") return { s: "(".repeat(size >> 2).padEnd(size - 1, "*") + "(" };
  if (shape !== "balanced" && random.chance(0.6)) return { s: random.word(size, "()*") };
  let s = size % 2 === 0 ? "" : "*";
  while (s.length < size) {
    const at = random.int(0, s.length);
    s = `${s.slice(0, at)}()${s.slice(at)}`;
  }
  return { s: s.replace(/./g, (bracket) => random.chance(0.25) ? "*" : bracket) };
}

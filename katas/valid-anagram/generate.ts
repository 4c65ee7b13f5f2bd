import type { GenerateArgs } from "@judge";

/** `size` is the length of `s`. In the worst shape `s` is sorted, and `t` is its reverse. */
export function generate({ random, size, shape }: GenerateArgs): { s: string; t: string } {
  const letters = [...size > 20 ? random.word(size) : random.word(size, "abcz")];
  if (shape === "worst") return { s: letters.sort().join(""), t: letters.reverse().join("") };
  const shuffled = random.shuffle(letters);
  if (shape === "near-miss" || random.chance(0.4)) shuffled[0] = shuffled[0] === "a" ? "z" : "a";
  else if (size > 1 && random.chance(0.2)) random.pick([letters, shuffled]).pop();
  return { s: letters.join(""), t: shuffled.join("") };
}

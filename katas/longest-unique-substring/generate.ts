import type { GenerateArgs } from "@judge";

const PRINTABLE = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));

/**
 * `size` is the length. The worst shape cycles through every character, so all windows are long.
 */
export function generate({ random, size, shape }: GenerateArgs): { s: string } {
  if (shape !== "worst") {
    return { s: random.word(size, size <= 14 ? "abcdA " : PRINTABLE.join("")) };
  }
  return { s: "".padEnd(size, random.shuffle(PRINTABLE).join("")) };
}

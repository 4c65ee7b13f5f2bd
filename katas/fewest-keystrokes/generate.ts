import type { GenerateArgs } from "@judge";

/**
 * `size` is the text's length. The worst shape is random over two letters, where searches can skip
 * little. `repeats` is a Fibonacci word with a new last letter, so its matches are very long.
 */
export function generate({ random, size, shape }: GenerateArgs): { text: string } {
  if (shape === "worst") return { text: random.word(size, "ab") };
  if (shape === "repeats") {
    let [shorter, word] = ["a", "ab"];
    while (word.length < size) [shorter, word] = [word, word + shorter];
    return { text: word.slice(0, size - 1) + "c" };
  }
  return { text: size > 40 ? random.word(size) : random.word(size, random.pick(["az", "abz"])) };
}

import type { GenerateArgs } from "@judge";

/**
 * `size` is the longer length. In the worst shape the strings share only one letter of the
 * alphabet.
 */
export function generate({ random, size, shape }: GenerateArgs): { text1: string; text2: string } {
  if (shape === "worst") {
    return {
      text1: random.word(size, "abcdefghijklm"),
      text2: random.word(size, "mnopqrstuvwxyz"),
    };
  }
  const alphabet = size <= 10 ? "abc" : "abcd";
  const other = size < 1000 ? random.int(Math.ceil(size / 2), size) : size;
  const [text1, text2] = random.shuffle([size, other]).map((length) =>
    random.word(length, alphabet)
  );
  return { text1, text2 };
}

import type { GenerateArgs } from "@judge";

/** `size` is the number of words. In the worst shape they are long, and differ only near the end. */
export function generate({ random, size, shape }: GenerateArgs): { words: string[] } {
  const letters = size > 10 ? 26 : Math.min(5, size + 1);
  const alphabet = random.shuffle([..."abcdefghijklmnopqrstuvwxyz"].slice(0, letters)).join("");
  const prefix = shape === "worst" ? random.word(Math.max(0, size - 3), alphabet) : "";
  const inOurLetters = (word: string): string =>
    word.replace(/./g, (letter) => String.fromCharCode(97 + alphabet.indexOf(letter)));
  const words = random.ints(size, 1, 3).map((length) => prefix + random.word(length, alphabet))
    .sort((a, b) =>
      Number(inOurLetters(a) > inOurLetters(b)) - Number(inOurLetters(a) < inOurLetters(b))
    );
  if (shape === "swapped" || (shape === "random" && random.chance(0.4))) {
    const [one, other] = random.ints(2, 0, size - 1);
    [words[one], words[other]] = [words[other], words[one]];
  }
  return { words };
}

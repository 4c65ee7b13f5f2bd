import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of words. In the worst shape they all begin with a run of the letter that
 * fills most of the board, so each can be begun in countless ways.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { board: string[][]; words: string[] } {
  const isSmall = size <= 12;
  const isWorst = shape === "worst" && !isSmall;
  const letters = isSmall ? "abz" : isWorst || size > 1000 ? "abcdefghijklmz" : "abcdz";
  const side = (): number => isSmall ? random.int(1, 3) : size > 1000 ? 12 : random.int(4, 8);
  const [rows, columns] = [side(), side()];
  const board = Array.from(
    { length: rows },
    (_, row) => [...random.word(columns, isWorst && row < rows - 3 ? "a" : letters)],
  );
  const words = new Set<string>();
  while (words.size < size) {
    words.add(
      isWorst
        ? "aaaaaa" + random.word(4, letters)
        : random.word(random.int(1, isSmall ? 5 : 10), letters),
    );
  }
  return { board, words: [...words] };
}

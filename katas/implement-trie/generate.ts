import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of calls. In the shape "long" the words are long and nearly equal. The worst
 * shape inserts many words with one stem, and then asks for prefixes that most often none has.
 */
export function generate({ random, size, shape }: GenerateArgs): { calls: string[][] } {
  if (shape === "worst") {
    const stem = random.word(6);
    const call = (
      at: number,
    ): string[] => [at < size / 2 ? "insert" : "startsWith", stem + random.word(4)];
    return { calls: Array.from({ length: size }, (_, at) => call(at)) };
  }
  const stem = shape === "long" ? random.word(1997) : "";
  const word = (): string =>
    stem +
    (size <= 40 ? random.word(random.int(1, 3), "az") : random.word(random.int(1, 7), "abz"));
  return {
    calls: Array.from(
      { length: size },
      () => [random.pick(["insert", "search", "startsWith"]), word()],
    ),
  };
}

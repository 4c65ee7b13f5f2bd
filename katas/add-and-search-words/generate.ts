import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of calls. The other shapes add words of one length, and then search, most
 * often in vain. In "fan" each search begins with two dots. In "long" and the worst shape the words
 * share a stem.
 */
export function generate({ random, size, shape }: GenerateArgs): { calls: string[][] } {
  const dotted = (word: string, places: number[]): string =>
    Array.from(word, (letter, at) => places.includes(at) ? "." : letter).join("");
  const stem = random.word(shape === "long" ? 21 : shape === "worst" ? 4 : 0);
  const calls = Array.from({ length: size }, (_, call) => {
    if (shape === "fan" || stem !== "") {
      const word = stem + random.word(4);
      if (call < size / 2) return ["addWord", word];
      const places = shape === "fan"
        ? [0, 1]
        : [random.int(0, stem.length - 1), random.int(0, word.length - 1)];
      return ["search", dotted(word, places)];
    }
    const word = size <= 30
      ? random.word(random.int(1, 3), "abz")
      : random.word(random.int(1, 8), "abcyz");
    if (random.chance(0.4)) return ["addWord", word];
    return ["search", dotted(word, random.ints(random.int(0, 2), 0, word.length - 1))];
  });
  return { calls };
}

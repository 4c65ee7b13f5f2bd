import type { GenerateArgs } from "@judge";

/** `size` is the number of words. The worst shape has long words, and about two in each group. */
export function generate({ random, size, shape }: GenerateArgs): { strs: string[] } {
  if (shape !== "worst") {
    const longest = size > 100 ? 8 : 3;
    return { strs: random.ints(size, 0, longest).map((length) => random.word(length, "abcz")) };
  }
  const stems = Array.from({ length: size }, (_, at) => [...random.word(at % 10 ? 30 : 100)]);
  return { strs: stems.map(() => random.shuffle(random.pick(stems)).join("")) };
}

import type { GenerateArgs } from "@judge";

/** `size` is the number of towns. The worst shape is a long line, with a fork and short spurs. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { roads: number[][]; pairs: number[][] } {
  const towns = Math.max(2, size);
  const names = [0, ...random.distinctInts(towns - 1, 1, towns - 1)];
  const parentOf = (town: number): number => {
    if (shape !== "worst") return random.int(Math.max(0, town - 6), town - 1);
    if (town === Math.floor(0.85 * towns)) return Math.floor(town / 3);
    return Math.max(0, town - (town % 10 === 3 ? 2 : 1));
  };
  const roads = names.slice(1).map((name, i) => [
    ...random.shuffle([name, names[parentOf(i + 1)]]),
    random.int(1, size > 30 ? 10000 : 9),
  ]);
  const pairs = Array.from({ length: Math.min(size, 30000) }, () => random.ints(4, 0, towns - 1));
  return { roads: random.shuffle(roads), pairs };
}

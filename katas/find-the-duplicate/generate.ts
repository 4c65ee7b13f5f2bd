import type { GenerateArgs } from "@judge";

/**
 * `size` is n. In the worst shape a large value occurs twice, late in the list but not at its end,
 * so that a search by pairs or by values is long from either side.
 */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  const values = random.distinctInts(size, 1, size);
  if (shape === "worst") {
    const repeated = Math.ceil(size * 0.9);
    const others = values.filter((value) => value !== repeated);
    return { nums: others.toSpliced(Math.floor(others.length * 0.8), 0, repeated, repeated) };
  }
  const isTwice = shape !== "many-copies" && random.chance(0.5);
  const distinct = isTwice ? size : random.int(Math.ceil(size / 2), size);
  const copies: number[] = Array(size + 1 - distinct).fill(values[0]);
  return { nums: random.shuffle(values.slice(0, distinct).concat(copies)) };
}

import type { GenerateArgs } from "@judge";

/** `size` is the count of numbers. The worst shape is one run, and half of `copies` is its start. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  if (shape !== "worst" && shape !== "copies") {
    const reach = Math.ceil(size / 2);
    return { nums: random.ints(size === 1 ? random.int(0, 1) : size, -reach, reach) };
  }
  const start = size > 100 ? 10 ** 9 - size + 1 : 0;
  const step = (at: number): number => shape === "copies" && at >= size / 2 ? 0 : at;
  return { nums: random.shuffle(Array.from({ length: size }, (_, at) => start + step(at))) };
}

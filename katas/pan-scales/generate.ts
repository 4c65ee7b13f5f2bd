import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of weights. In the worst shape they are alike in size, and nearly all are
 * needed. `impossible` is such a load, off by 1.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { weights: number[]; load: number } {
  if (size <= 9) return { weights: random.ints(size, 1, 4 * size), load: random.int(1, 8 * size) };
  const weights = shape === "random" ? random.ints(size, 1, 1e5) : random.ints(size, 5e12, 1e13);
  const used = random.shuffle(weights).slice(3);
  const difference = used.reduce((total, weight, i) => i % 2 ? total + weight : total - weight, 0);
  return { weights, load: Math.max(1, Math.abs(difference)) + Number(shape === "impossible") };
}

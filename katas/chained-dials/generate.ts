import type { GenerateArgs } from "@judge";

/** `size` is the number of dials. The worst shape's modulus has as many primes as one can. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { dials: number[]; modulus: number; ticks: number } {
  const isSmall = size <= 30;
  const modulus = shape === "worst"
    ? 892_371_480
    : isSmall
    ? random.int(2, 50)
    : 72 * random.int(1e6, 1e7);
  const ticks = isSmall ? random.int(1, 3 * size) : random.int(9e8, 1e9);
  return { dials: random.ints(size, 0, modulus - 1), modulus, ticks };
}

import type { GenerateArgs } from "@judge";

/** `size` bounds the gaps' number and length. The worst shape has long gaps and small parties. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { gaps: number[]; parties: number[] } {
  const isWorst = shape === "worst";
  const gaps = isWorst
    ? random.ints(size, Math.ceil(size / 2), size)
    : random.ints(random.int(1, size), 1, size + 2);
  return {
    gaps: gaps.map((gap) => Math.min(gap, 1000)),
    parties: random.distinctInts(isWorst ? 5 : random.int(1, 3), 1, size > 6 ? 12 : 5),
  };
}

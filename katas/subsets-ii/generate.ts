import type { GenerateArgs } from "@judge";

/** `size` is the number of numbers. The worst shape has only three values, as long lists must. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  if (shape === "distinct") return { nums: random.distinctInts(size, -10, 10) };
  const reach = Math.min(10, size);
  const kinds = shape === "worst" || size > 10 ? 3 : random.int(Math.ceil(size / 2), size);
  const values = random.distinctInts(kinds, -reach, reach);
  return { nums: Array.from({ length: size }, () => random.pick(values)) };
}

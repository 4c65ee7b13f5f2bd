import type { GenerateArgs } from "@judge";

/** `size` is the number of candidates. In the worst shape they are small, and so repeat often. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { candidates: number[]; target: number } {
  if (shape === "worst") return { candidates: random.ints(size, 1, 4), target: Math.min(30, size) };
  if (shape === "wide") return { candidates: random.ints(size, 1, 50), target: 30 };
  const candidates = random.ints(size, 1, Math.min(50, 2 + Math.floor(size / 2)));
  return { candidates, target: Math.min(30, random.int(Math.ceil(size / 2), 2 * size)) };
}

import type { GenerateArgs } from "@judge";

/** `size` is the number of days. In the worst shape only the last day is warmer than any other. */
export function generate({ random, size, shape }: GenerateArgs): { temperatures: number[] } {
  if (shape !== "worst") return { temperatures: random.ints(size, 30, Math.min(100, 30 + size)) };
  const cooling = random.ints(size - 1, 30, 99).sort((a, b) => b - a);
  return { temperatures: [...cooling, 100] };
}

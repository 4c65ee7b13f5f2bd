import type { GenerateArgs } from "@judge";

/** `size` is the number of steps. In the worst shape all are dear, so many climbs nearly tie. */
export function generate({ random, size, shape }: GenerateArgs): { cost: number[] } {
  const steps = Math.max(2, size);
  const dearest = Math.min(999, 2 * steps);
  return { cost: random.ints(steps, shape === "worst" ? dearest - 1 : 0, dearest) };
}

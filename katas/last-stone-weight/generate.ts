import type { GenerateArgs } from "@judge";

/** `size` is the number of stones. The worst shape has the widest range of weights. */
export function generate({ random, size, shape }: GenerateArgs): { stones: number[] } {
  return {
    stones: random.ints(size, 1, shape === "worst" ? 1000 : Math.min(1000, size * size + 2)),
  };
}

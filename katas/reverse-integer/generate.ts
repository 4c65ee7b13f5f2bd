import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of digits. In the worst shape the last is 1, so every digit must be handled.
 */
export function generate({ random, size, shape }: GenerateArgs): { x: number } {
  const magnitude = random.int(10 ** (size - 1), Math.min(10 ** size, 2 ** 31) - 1);
  return {
    x: random.pick([-1, 1]) * (shape === "worst" ? magnitude - magnitude % 10 + 1 : magnitude),
  };
}

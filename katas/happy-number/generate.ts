import type { GenerateArgs } from "@judge";
import { isHappy } from "./solution.ts";

/** `size` is the most that `n` may be. The worst shape ends in nines, for the largest first step. */
export function generate({ random, size, shape }: GenerateArgs): { n: number } {
  const unit = 10 ** (String(size).length - 1);
  if (shape === "worst") return { n: Math.max(1, size - size % unit - 1) };
  let n = random.int(Math.ceil(size / 2), size);
  if (shape === "happy" || random.chance(0.4)) {
    while (!isHappy(n)) n--;
  }
  return { n };
}

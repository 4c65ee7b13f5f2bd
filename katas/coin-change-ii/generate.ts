import type { GenerateArgs } from "@judge";
import { change } from "./solution.ts";

/** `size` is the number of coins. The worst shape has no way, and countless near misses. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { amount: number; coins: number[] } {
  if (shape === "worst") {
    const coins = random.distinctInts(size, 1, size).map((half) => 2 * half);
    return { amount: Math.min(4999, (size <= 6 ? 4 : 20) * size - 1), coins };
  }
  if (size <= 6) {
    return { amount: random.int(0, 4 * size), coins: random.distinctInts(size, 1, 2 * size + 1) };
  }
  const amount = Math.min(5000, 50 * size);
  // Larger coins make fewer ways.
  for (let smallest = 1;; smallest += 10) {
    const coins = random.distinctInts(size, smallest, Math.min(5000, smallest + 10 * size));
    if (change(amount, coins) < 2 ** 31) return { amount, coins };
  }
}

import { type GenerateArgs, lines } from "@judge";

/** `size` is about the amount. */
export function generate({ random, size, group, shape }: GenerateArgs): string {
  const mostCoins = group === "customary" ? 12 : 50;
  if (shape === "worst") {
    // Many small coins give the most ways to pay.
    const n = Math.min(size, mostCoins);
    return lines([n, size], random.distinctInts(n, 1, 2 * n));
  }
  const n = size <= 100 ? random.int(1, Math.min(size, 5)) : mostCoins;
  const amount = size <= 100 ? size - random.int(0, 1) : size;
  return lines([n, amount], random.distinctInts(n, 1, Math.min(size + 1, 10_000)));
}

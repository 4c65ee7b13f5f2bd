import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const [cheapest, dearest] = group === "customary" ? [0, 10_000] : [1, 1e9];
  const prices = random.ints(size, cheapest, size <= 100 ? size + 3 : dearest);
  if (shape === "worst") {
    // Every day but the last is a new low, so none can be ruled out as the day to buy.
    prices.sort((a, b) => b - a);
    prices[size - 1] = prices[size >> 1];
  }
  return lines(size, prices);
}

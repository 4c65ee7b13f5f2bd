import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const prices = random.ints(size, 1, size <= 100 ? size + 3 : 1e9);
  if (shape === "worst") {
    // Every day but the last is a new low, so none can be ruled out as the day to buy.
    prices.sort((a, b) => b - a);
    prices[size - 1] = prices[size >> 1];
  }
  return lines(size, prices);
}

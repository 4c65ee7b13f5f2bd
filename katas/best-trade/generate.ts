import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const dearest = group === "customary" ? 10_000 : 1e9;
  const prices = random.ints(size, 1, size <= 100 ? size + 3 : dearest);
  if (shape === "worst") {
    // Every day but the last is a new low, so none can be ruled out as the day to buy.
    prices.sort((a, b) => b - a);
    prices[size - 1] = prices[size >> 1];
  }
  return lines(size, prices);
}

import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const heaviest = group === "customary" ? 500 : 1e9;
  const weights = random.ints(size, 1, size <= 100 ? 9 : heaviest);
  // Big loads put the answer far above the heaviest crate, and many loads far above the average.
  const days = shape === "worst" ? Math.ceil(Math.sqrt(size)) : random.int(1, random.int(1, size));
  return lines([size, days], weights);
}

import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const tallest = group === "customary" ? 10_000 : 1e9;
  const heights = random.ints(size, 0, size <= 100 ? 9 : tallest);
  if (shape === "level") return lines(size, Array<number>(size).fill(tallest));
  if (shape !== "worst") return lines(size, heights);
  // On a hill, the nearest lower bar on one side is far away, all the way over the top.
  const uphill = heights.slice(0, size >> 1).sort((a, b) => a - b);
  const downhill = heights.slice(size >> 1).sort((a, b) => b - a);
  return lines(size, uphill.concat(downhill));
}

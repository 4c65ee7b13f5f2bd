import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const tallest = group === "customary" ? 10_000 : 1e9;
  const n = Math.max(size, 2);
  const heights = random.ints(n, 0, n <= 100 ? n + 3 : tallest);
  if (shape === "level") return lines(n, Array<number>(n).fill(tallest));
  if (shape !== "worst") return lines(n, heights);
  // On a hill every wall is the tallest so far from one side, so none is easily ruled out.
  const uphill = heights.slice(0, n >> 1).sort((a, b) => a - b);
  const downhill = heights.slice(n >> 1).sort((a, b) => b - a);
  return lines(n, uphill.concat(downhill));
}

import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const reach = size <= 100 ? size : 1e6;
  const readings = random.ints(size, -reach, reach);
  // In a sorted list, each new reading goes to the very front, or else near the middle.
  if (shape === "worst") readings.sort((a, b) => b - a);
  if (shape === "settling") readings.sort((a, b) => Math.abs(b) - Math.abs(a));
  return lines(size, readings);
}

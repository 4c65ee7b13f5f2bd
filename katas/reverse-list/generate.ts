import { type GenerateArgs, lines } from "@judge";

// Only the length decides how slow a solution is, so "worst" needs no shape of its own.
export function generate({ random, size }: GenerateArgs): string {
  const reach = size <= 100 ? 9 : 1e9;
  return lines(size, random.ints(size, -reach, reach));
}

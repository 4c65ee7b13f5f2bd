import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size }: GenerateArgs): string {
  // Small inputs get small values, so that ties are common.
  const reach = size <= 20 ? size : 1_000_000;
  return lines(size, random.ints(size, -reach, reach));
}

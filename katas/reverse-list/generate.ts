import { type GenerateArgs, lines } from "@judge";

// Only the length decides how slow a solution is, so "worst" needs no shape of its own.
export function generate({ random, size, group }: GenerateArgs): string {
  const largest = group === "customary" ? 5000 : 1e9;
  const reach = size <= 100 ? 9 : largest;
  const nodes = group === "customary" && size === 1 ? random.int(0, 1) : size;
  return lines(nodes, random.ints(nodes, -reach, reach));
}

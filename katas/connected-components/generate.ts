import { type GenerateArgs, randomEdges } from "@judge";

/**
 * `size` is the number of nodes. The worst shape is two stars, written in opposite directions, so
 * that a union-find with no shortcuts grows a long chain whichever way it links.
 */
export function generate({ random, size, shape }: GenerateArgs): { n: number; edges: number[][] } {
  const n = Math.max(2, size);
  if (shape === "worst" && n > 2) {
    const leaves = Array.from({ length: n - 2 }, (_, at) => at + 2);
    return { n, edges: leaves.map((leaf) => leaf % 2 === 0 ? [0, leaf] : [leaf, 1]) };
  }
  const edges = shape === "dense" ? Math.floor(2.5 * n) : random.int(Math.ceil(n / 3), n);
  return { n, edges: randomEdges(random, { nodes: n, edges }) };
}

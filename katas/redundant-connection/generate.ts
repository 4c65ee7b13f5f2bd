import { type GenerateArgs, randomEdges } from "@judge";

/**
 * `size` is the number of nodes. The worst shape is a star whose cycle closes last: each search
 * covers all the edges so far, and a union-find with no shortcuts grows one long chain.
 */
export function generate({ random, size, shape }: GenerateArgs): { edges: number[][] } {
  const nodes = Math.max(3, size);
  if (shape === "worst") {
    const spokes = Array.from({ length: nodes - 1 }, (_, at) => [1, at + 2]);
    return { edges: [...spokes, [2, nodes]] };
  }
  const edges = randomEdges(random, { nodes, edges: nodes, connected: true });
  return { edges: edges.map(([a, b]) => [Math.min(a, b) + 1, Math.max(a, b) + 1]) };
}

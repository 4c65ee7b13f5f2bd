import { type GenerateArgs, randomEdges } from "@judge";

/** `size` is the number of nodes. The worst shape is one path, listed from end to end. */
export function generate(
  { random, size: n, shape }: GenerateArgs,
): { n: number; edges: number[][] } {
  if (shape === "worst" || shape === "ring") {
    const order = random.distinctInts(n, 0, n - 1);
    const edges = order.slice(1).map((node, at) => [order[at], node]);
    if (shape === "ring" && n > 3) edges[n - 2][1] = order[0];
    return { n, edges };
  }
  const edges = shape === "dense" ? Math.floor(2.5 * n) : n - random.pick([0, 1, 1, 1, 1, 2]);
  const connected = shape === "dense" || random.chance(0.3);
  return { n, edges: randomEdges(random, { nodes: n, edges, connected }) };
}

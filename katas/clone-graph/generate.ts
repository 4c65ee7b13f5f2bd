import { type GenerateArgs, randomEdges } from "@judge";

/** `size` is the number of nodes. In the worst shape every two are joined. */
export function generate({ random, size, shape }: GenerateArgs): { node: number[][] } {
  const edges = shape === "worst" ? size * size : random.int(0, 2 * size);
  const node = Array.from({ length: size }, (): number[] => []);
  for (const [a, b] of randomEdges(random, { nodes: size, edges, connected: true })) {
    node[a].push(b + 1);
    node[b].push(a + 1);
  }
  return { node };
}

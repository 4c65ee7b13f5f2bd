import { TreeNode } from "./nodes.ts";
import type { Random } from "./random.ts";

/** The edges of a random tree on the nodes 0 to `nodes - 1`, in random order. */
export function randomTreeEdges(random: Random, nodes: number): [number, number][] {
  const order = random.distinctInts(nodes, 0, nodes - 1);
  return random.shuffle(order.slice(1).map((node, i) => [order[random.int(0, i)], node]));
}

/**
 * `edges` random edges between the nodes 0 to `nodes - 1`, or as many as fit: none from a node to
 * itself, and no pair twice. If `connected`, a spanning tree is among them, whatever `edges` is.
 */
export function randomEdges(
  random: Random,
  { nodes, edges, connected = false }: { nodes: number; edges: number; connected?: boolean },
): [number, number][] {
  const chosen = new Map<number, [number, number]>();
  const add = ([from, to]: [number, number]): void => {
    if (from !== to) chosen.set(Math.min(from, to) * nodes + Math.max(from, to), [from, to]);
  };
  if (connected) randomTreeEdges(random, nodes).forEach(add);
  const wanted = Math.min(edges, nodes * (nodes - 1) / 2);
  while (chosen.size < wanted) add([random.int(0, nodes - 1), random.int(0, nodes - 1)]);
  return random.shuffle([...chosen.values()]);
}

/** A binary tree of random shape that holds `values` in order from left to right. */
export function randomBinaryTree(random: Random, values: readonly number[]): TreeNode | null {
  const grow = (first: number, last: number): TreeNode | null => {
    if (first > last) return null;
    const root = random.int(first, last);
    return new TreeNode(values[root], grow(first, root - 1), grow(root + 1, last));
  };
  return grow(0, values.length - 1);
}

import type { TreeNode } from "@judge";

/** Follows every path from every node. */
export function solution(root: TreeNode): number {
  const neighboursOf = new Map<TreeNode, TreeNode[]>([[root, []]]);
  for (const [node, neighbours] of neighboursOf) {
    for (const child of [node.left, node.right]) {
      if (child === null) continue;
      neighbours.push(child);
      neighboursOf.set(child, [node]);
    }
  }
  const totals = (node: TreeNode, cameFrom?: TreeNode): number[] => {
    const onward = neighboursOf.get(node)!.filter((next) => next !== cameFrom);
    return [0, ...onward.flatMap((next) => totals(next, node))].map((rest) => node.value + rest);
  };
  return Math.max(...[...neighboursOf.keys()].flatMap((start) => totals(start)));
}

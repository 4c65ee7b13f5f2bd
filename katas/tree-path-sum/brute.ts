import type { TreeNode } from "@judge";

/** Follows every walk from every platform. */
export function solution(root: TreeNode): number {
  const bridges = new Map<TreeNode, TreeNode[]>([[root, []]]);
  for (const [node, neighbours] of bridges) {
    for (const child of [node.left, node.right]) {
      if (child === null) continue;
      neighbours.push(child);
      bridges.set(child, [node]);
    }
  }
  const totals = (node: TreeNode, cameFrom?: TreeNode): number[] => {
    const onward = bridges.get(node)!.filter((next) => next !== cameFrom);
    return [0, ...onward.flatMap((next) => totals(next, node))].map((rest) => node.value + rest);
  };
  return Math.max(...[...bridges.keys()].flatMap((start) => totals(start)));
}

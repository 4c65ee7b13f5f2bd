// Follow the definition: compare every node with everything below it.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): boolean {
  return nodesOf(root).every(({ value, left, right }) =>
    nodesOf(left).every((node) => node.value < value) &&
    nodesOf(right).every((node) => node.value > value)
  );
}

function nodesOf(node: TreeNode | null): TreeNode[] {
  return node ? [node, ...nodesOf(node.left), ...nodesOf(node.right)] : [];
}

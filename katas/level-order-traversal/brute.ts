// Walks down from the root once for each depth. O(n · height) time.
import type { TreeNode } from "@judge";

function valuesAt(node: TreeNode | null, depth: number): number[] {
  if (node === null) return [];
  if (depth === 0) return [node.val];
  return [...valuesAt(node.left, depth - 1), ...valuesAt(node.right, depth - 1)];
}

export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  while (valuesAt(root, levels.length).length > 0) levels.push(valuesAt(root, levels.length));
  return levels;
}

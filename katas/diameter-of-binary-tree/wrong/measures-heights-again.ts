// TLE: Measuring the heights afresh at every node takes quadratic time in a deep tree.
import type { TreeNode } from "@judge";

function height(node: TreeNode | null): number {
  return node === null ? 0 : 1 + Math.max(height(node.left), height(node.right));
}

export function diameterOfBinaryTree(root: TreeNode | null): number {
  if (root === null) return 0;
  const below = Math.max(diameterOfBinaryTree(root.left), diameterOfBinaryTree(root.right));
  return Math.max(below, height(root.left) + height(root.right));
}

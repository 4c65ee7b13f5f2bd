// WA: Only the root's two subtrees are compared. Every node must be in balance.
import type { TreeNode } from "@judge";

function height(node: TreeNode | null): number {
  return node === null ? 0 : 1 + Math.max(height(node.left), height(node.right));
}

export function isBalanced(root: TreeNode | null): boolean {
  return root === null || Math.abs(height(root.left) - height(root.right)) <= 1;
}

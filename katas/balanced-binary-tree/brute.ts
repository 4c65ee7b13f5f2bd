// Follows the definition, measuring both heights afresh at each node. O(n log n) time.
import type { TreeNode } from "@judge";

function height(node: TreeNode | null): number {
  return node === null ? 0 : 1 + Math.max(height(node.left), height(node.right));
}

export function isBalanced(root: TreeNode | null): boolean {
  return root === null ||
    Math.abs(height(root.left) - height(root.right)) <= 1 &&
      isBalanced(root.left) && isBalanced(root.right);
}

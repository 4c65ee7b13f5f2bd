// Each node must lie strictly between two bounds that its ancestors set. Going left makes the node's
// value the upper bound, and going right makes it the lower. O(n) time, O(depth) space.
import type { TreeNode } from "@judge";

export function isValidBST(root: TreeNode | null): boolean {
  return fitsBetween(root, { low: -Infinity, high: Infinity });
}

function fitsBetween(node: TreeNode | null, { low, high }: { low: number; high: number }): boolean {
  if (node === null) return true;
  return low < node.val && node.val < high &&
    fitsBetween(node.left, { low, high: node.val }) &&
    fitsBetween(node.right, { low: node.val, high });
}

export const solution = isValidBST;

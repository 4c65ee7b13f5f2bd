// Carries the largest value on the path down with it, so each node takes one comparison.
// O(n) time, O(height) space.
import type { TreeNode } from "@judge";

export function goodNodes(root: TreeNode | null): number {
  return countGood(root, -Infinity);
}

function countGood(node: TreeNode | null, largestAbove: number): number {
  if (node === null) return 0;
  const largest = Math.max(largestAbove, node.val);
  const below = countGood(node.left, largest) + countGood(node.right, largest);
  return node.val >= largestAbove ? below + 1 : below;
}

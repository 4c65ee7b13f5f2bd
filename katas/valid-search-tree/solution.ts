// Each node must lie strictly between two bounds that its ancestors set. Going left makes the node's
// value the upper bound, and going right makes it the lower. O(N) time, O(depth) memory.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): boolean {
  return fitsBetween(root, { low: -Infinity, high: Infinity });
}

function fitsBetween(node: TreeNode | null, { low, high }: { low: number; high: number }): boolean {
  if (node === null) return true;
  return low < node.value && node.value < high &&
    fitsBetween(node.left, { low, high: node.value }) &&
    fitsBetween(node.right, { low: node.value, high });
}

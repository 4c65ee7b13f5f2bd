// Writes the tree out level by level, each from right to left, and reads that back. O(n) time.
import { type TreeNode, treeOf } from "@judge";

export function invertTree(root: TreeNode | null): TreeNode | null {
  const queue = [root];
  for (const node of queue) if (node) queue.push(node.right, node.left);
  return treeOf(queue.map((node) => node ? node.val : null));
}

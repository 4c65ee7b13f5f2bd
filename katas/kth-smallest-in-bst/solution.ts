// An inorder walk meets the values in rising order, and with a stack of its own it can stop at the
// k-th. O(height + k) time, O(height) space.
import type { TreeNode } from "@judge";

export function kthSmallest(root: TreeNode | null, k: number): number {
  const waiting: TreeNode[] = [];
  let node = root;
  for (let rank = 1;; rank++) {
    for (; node !== null; node = node.left) waiting.push(node);
    const smallest = waiting.pop()!;
    if (rank === k) return smallest.val;
    node = smallest.right;
  }
}

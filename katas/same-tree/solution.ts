// Two trees are the same if both are empty, or if their roots, left subtrees and right subtrees
// are. O(n) time, O(height) space.
import type { TreeNode } from "@judge";

export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  if (p === null || q === null) return p === q;
  return p.val === q.val && isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
}

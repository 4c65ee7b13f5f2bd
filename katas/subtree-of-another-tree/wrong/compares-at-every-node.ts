// TLE: Comparing at every node takes O(n · m) time when the trees differ only far down.
import type { TreeNode } from "@judge";

function isSame(one: TreeNode | null, other: TreeNode | null): boolean {
  if (one === null || other === null) return one === other;
  return one.val === other.val && isSame(one.left, other.left) && isSame(one.right, other.right);
}

export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  if (root === null) return false;
  return isSame(root, subRoot) || isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot);
}

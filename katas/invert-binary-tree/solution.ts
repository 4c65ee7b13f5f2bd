// The mirror image of a tree has the mirrored right subtree on its left, and the mirrored left
// subtree on its right. O(n) time, O(height) space.
import type { TreeNode } from "@judge";

export function invertTree(root: TreeNode | null): TreeNode | null {
  if (root === null) return null;
  const { left, right } = root;
  root.left = invertTree(right);
  root.right = invertTree(left);
  return root;
}

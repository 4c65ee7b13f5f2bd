// The longest path that turns at a node is as long as the heights of its two subtrees together, so
// one walk that finds the heights finds the diameter too. O(n) time, O(height) space.
import type { TreeNode } from "@judge";

export function diameterOfBinaryTree(root: TreeNode | null): number {
  let diameter = 0;
  function height(node: TreeNode | null): number {
    if (node === null) return 0;
    const left = height(node.left);
    const right = height(node.right);
    diameter = Math.max(diameter, left + right);
    return 1 + Math.max(left, right);
  }
  height(root);
  return diameter;
}

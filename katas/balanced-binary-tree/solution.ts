// One walk finds each subtree's height, and passes up a mark in its place once a node is out of
// balance. O(n) time, O(height) space.
import type { TreeNode } from "@judge";

const UNBALANCED = -1;

export function isBalanced(root: TreeNode | null): boolean {
  return checkedHeight(root) !== UNBALANCED;
}

function checkedHeight(node: TreeNode | null): number {
  if (node === null) return 0;
  const left = checkedHeight(node.left);
  const right = checkedHeight(node.right);
  if (left === UNBALANCED || right === UNBALANCED) return UNBALANCED;
  return Math.abs(left - right) > 1 ? UNBALANCED : 1 + Math.max(left, right);
}

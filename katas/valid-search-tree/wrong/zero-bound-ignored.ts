// WA: A bound of 0 is taken for no bound at all, as happens when 0 counts as false.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): boolean {
  return fits(root, [null, null]);
}

function fits(node: TreeNode | null, [low, high]: (number | null)[]): boolean {
  if (!node) return true;
  if ((low && node.value <= low) || (high && node.value >= high)) return false;
  return fits(node.left, [low, node.value]) && fits(node.right, [node.value, high]);
}

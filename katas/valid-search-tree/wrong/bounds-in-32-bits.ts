// WA: The smallest and largest 32-bit integers serve as "no bound", but nodes can hold those values.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): boolean {
  return fits(root, [-2147483648, 2147483647]);
}

function fits(node: TreeNode | null, [low, high]: number[]): boolean {
  if (!node) return true;
  if (node.value <= low || node.value >= high) return false;
  return fits(node.left, [low, node.value]) && fits(node.right, [node.value, high]);
}

// WA: Equal values are being accepted, but left must be strictly smaller and right strictly larger.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): boolean {
  return fits(root, [-Infinity, Infinity]);
}

function fits(node: TreeNode | null, [low, high]: number[]): boolean {
  if (!node) return true;
  if (node.value < low || node.value > high) return false;
  return fits(node.left, [low, node.value]) && fits(node.right, [node.value, high]);
}

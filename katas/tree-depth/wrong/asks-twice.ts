// TLE: Measuring a subtree once to compare and again to return doubles the work at every level.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): number {
  if (root === null) return 0;
  return solution(root.left) > solution(root.right)
    ? solution(root.left) + 1
    : solution(root.right) + 1;
}

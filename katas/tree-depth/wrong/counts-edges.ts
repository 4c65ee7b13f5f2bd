// WA: You count the links on the longest path, but the depth is its number of nodes.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): number {
  if (root === null || (root.left === null && root.right === null)) return 0;
  return 1 + Math.max(solution(root.left), solution(root.right));
}

// WA: You stop at the nearest leaf, but the depth is measured to the farthest one.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): number {
  if (root === null) return 0;
  if (root.left === null) return 1 + solution(root.right);
  if (root.right === null) return 1 + solution(root.left);
  return 1 + Math.min(solution(root.left), solution(root.right));
}

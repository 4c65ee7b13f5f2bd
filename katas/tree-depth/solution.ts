/**
 * A tree is one level deeper than the deeper of its two subtrees.
 * Time O(n), and O(depth) memory for the calls.
 */
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): number {
  if (root === null) return 0;
  return 1 + Math.max(solution(root.left), solution(root.right));
}

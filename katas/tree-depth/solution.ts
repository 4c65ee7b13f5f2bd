// A tree is one level deeper than the deeper of its two subtrees. O(n) time, O(depth) space.
import type { TreeNode } from "@judge";

export function maxDepth(root: TreeNode | null): number {
  if (root === null) return 0;
  return 1 + Math.max(maxDepth(root.left), maxDepth(root.right));
}

export const solution = maxDepth;

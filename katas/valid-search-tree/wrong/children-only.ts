// WA: Each node is compared only with its children, but the rule covers its whole subtrees.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): boolean {
  if (!root) return true;
  if (root.left && root.left.value >= root.value) return false;
  if (root.right && root.right.value <= root.value) return false;
  return solution(root.left) && solution(root.right);
}

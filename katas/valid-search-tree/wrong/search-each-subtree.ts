// TLE: Every node searches its whole subtrees again, which is slow on a tall tree; pass bounds down.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode | null): boolean {
  if (!root) return true;
  return all(root.left, (value) => value < root.value) &&
    all(root.right, (value) => value > root.value) &&
    solution(root.left) && solution(root.right);
}

function all(node: TreeNode | null, fits: (value: number) => boolean): boolean {
  return !node || (fits(node.value) && all(node.left, fits) && all(node.right, fits));
}

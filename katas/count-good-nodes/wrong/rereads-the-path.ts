// TLE: Reading the whole path again at every node takes quadratic time in a deep tree.
import type { TreeNode } from "@judge";

export function goodNodes(root: TreeNode | null, path: number[] = []): number {
  if (root === null) return 0;
  const isGood = path.filter((value) => value > root.val).length === 0;
  path.push(root.val);
  const below = goodNodes(root.left, path) + goodNodes(root.right, path);
  path.pop();
  return isGood ? below + 1 : below;
}

// WA: The longest way down is compared with the shortest, but in a balanced tree those can be far apart.
import type { TreeNode } from "@judge";

function depth(node: TreeNode | null, choose: typeof Math.max): number {
  return node === null ? 0 : 1 + choose(depth(node.left, choose), depth(node.right, choose));
}

export function isBalanced(root: TreeNode | null): boolean {
  return depth(root, Math.max) - depth(root, Math.min) <= 1;
}

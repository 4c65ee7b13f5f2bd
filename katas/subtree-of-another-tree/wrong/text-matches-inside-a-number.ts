// WA: One tree's text is found starting in the middle of a number. Put a separator before each value.
import type { TreeNode } from "@judge";

function textOf(node: TreeNode | null): string {
  return node === null ? "#" : `${node.val},${textOf(node.left)},${textOf(node.right)}`;
}

export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  return textOf(root).includes(textOf(subRoot));
}

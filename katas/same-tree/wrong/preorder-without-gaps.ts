// WA: The values are compared in preorder with no marks for missing children, which loses the shape.
import type { TreeNode } from "@judge";

function preorder(node: TreeNode | null): number[] {
  return node === null ? [] : [node.val, ...preorder(node.left), ...preorder(node.right)];
}

export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  return preorder(p).join() === preorder(q).join();
}

// WA: A node is counted before its left subtree. Only left, node, right gives rising order.
import type { TreeNode } from "@judge";

export function kthSmallest(root: TreeNode | null, k: number): number {
  const values: number[] = [];
  function visit(node: TreeNode | null): void {
    if (node === null) return;
    values.push(node.val);
    visit(node.left);
    visit(node.right);
  }
  visit(root);
  return values[k - 1];
}

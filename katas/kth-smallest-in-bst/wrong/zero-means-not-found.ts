// WA: A result of 0 from the left subtree is taken for "not found", but 0 can be the answer.
import type { TreeNode } from "@judge";

export function kthSmallest(root: TreeNode | null, k: number): number {
  function search(node: TreeNode | null): number {
    if (node === null) return 0;
    return search(node.left) || (--k <= 0 ? node.val : search(node.right));
  }
  return search(root);
}

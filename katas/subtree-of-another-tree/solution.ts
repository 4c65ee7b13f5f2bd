// Only a subtree with as many nodes as subRoot can match it. Such subtrees never overlap, so
// comparing them all reads no node of root twice. O(n + m) time, O(height) space.
import type { TreeNode } from "@judge";

export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  const wanted = sizeOf(subRoot);
  let found = false;
  function countAndCompare(node: TreeNode | null): number {
    if (node === null) return 0;
    const size = 1 + countAndCompare(node.left) + countAndCompare(node.right);
    if (size === wanted && isSame(node, subRoot)) found = true;
    return size;
  }
  countAndCompare(root);
  return found;
}

function sizeOf(node: TreeNode | null): number {
  return node === null ? 0 : 1 + sizeOf(node.left) + sizeOf(node.right);
}

function isSame(one: TreeNode | null, other: TreeNode | null): boolean {
  if (one === null || other === null) return one === other;
  return one.val === other.val && isSame(one.left, other.left) && isSame(one.right, other.right);
}

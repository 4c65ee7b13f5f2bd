// WA: The right subtree's root is looked for too early in preorder. Skip the whole left subtree first.
import { TreeNode } from "@judge";

export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  function build(root: number, [start, end]: number[]): TreeNode | null {
    const place = inorder.indexOf(preorder[root], start);
    if (place < 0 || place >= end) return null;
    const left = build(root + 1, [start, place]);
    return new TreeNode(preorder[root], left, build(root + (left ? 2 : 1), [place + 1, end]));
  }
  return build(0, [0, inorder.length]);
}

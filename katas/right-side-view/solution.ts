// A depth-first walk that goes right before left meets each level at its rightmost node.
// O(n) time, O(height) space.
import type { TreeNode } from "@judge";

export function rightSideView(root: TreeNode | null): number[] {
  const view: number[] = [];
  function visit(node: TreeNode | null, depth: number): void {
    if (node === null) return;
    if (depth === view.length) view.push(node.val);
    for (const child of [node.right, node.left]) visit(child, depth + 1);
  }
  visit(root, 0);
  return view;
}

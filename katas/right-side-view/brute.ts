// Lists each level in full, and keeps its last node. O(n) time.
import type { TreeNode } from "@judge";

export function rightSideView(root: TreeNode | null): number[] {
  const view: number[] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    view.push(level.at(-1)!.val);
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return view;
}

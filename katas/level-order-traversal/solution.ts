// Breadth-first search: the children of one level, taken in order, are the next level.
// O(n) time, and O(width) space beside the result.
import type { TreeNode } from "@judge";

export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    levels.push(level.map((node) => node.val));
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return levels;
}

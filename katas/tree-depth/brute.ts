import type { TreeNode } from "@judge";

/** Steps down one whole level at a time, until a level is empty. */
export function solution(root: TreeNode | null): number {
  let depth = 0;
  for (let level = root ? [root] : []; level.length > 0; depth++) {
    level = level.flatMap((node) => [node.left, node.right]).filter((node) => node !== null);
  }
  return depth;
}

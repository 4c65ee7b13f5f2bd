// WA: The queue's length is read while children are being added, so levels are cut in the wrong places.
import type { TreeNode } from "@judge";

export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  const queue = root === null ? [] : [root];
  while (queue.length > 0) {
    const level: number[] = [];
    for (let taken = 0; taken < queue.length; taken++) {
      const node = queue.shift()!;
      level.push(node.val);
      if (node.left) queue.push(node.left);
      if (node.right) queue.push(node.right);
    }
    levels.push(level);
  }
  return levels;
}

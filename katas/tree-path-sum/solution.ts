// A path has one highest node, and goes down from it on at most two sides. So find the best descent
// from each node, children first, and try each node as the top. O(n) time and space.
import type { TreeNode } from "@judge";

export function maxPathSum(root: TreeNode): number {
  const descents = new Map<TreeNode | null, number>();
  // A side that is missing, or that would lower the sum, is left out.
  const gain = (child: TreeNode | null): number => Math.max(0, descents.get(child) ?? 0);
  let best = -Infinity;
  for (const node of childrenFirst(root)) {
    const left = gain(node.left);
    const right = gain(node.right);
    best = Math.max(best, left + node.val + right);
    descents.set(node, node.val + Math.max(left, right));
  }
  return best;
}

/** Level order, backwards. It needs no recursion, however deep the tree is. */
function childrenFirst(root: TreeNode): TreeNode[] {
  const nodes = [root];
  for (const { left, right } of nodes) {
    if (left) nodes.push(left);
    if (right) nodes.push(right);
  }
  return nodes.reverse();
}

export const solution = maxPathSum;

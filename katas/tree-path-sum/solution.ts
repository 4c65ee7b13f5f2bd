/**
 * A walk has one highest platform, and goes down from it on at most two sides. So find the best
 * descent from each platform, children first, and try each as the top. Time and memory O(n).
 */
import type { TreeNode } from "@judge";

export function solution(root: TreeNode): number {
  const descents = new Map<TreeNode | null, number>();
  // A side that is missing, or that would lose charm, is not walked.
  const gain = (child: TreeNode | null): number => Math.max(0, descents.get(child) ?? 0);
  let best = -Infinity;
  for (const node of childrenFirst(root)) {
    const left = gain(node.left);
    const right = gain(node.right);
    best = Math.max(best, left + node.value + right);
    descents.set(node, node.value + Math.max(left, right));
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

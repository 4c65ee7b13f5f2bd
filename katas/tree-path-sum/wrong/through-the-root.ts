// WA: You only try walks through the root, but the best walk may stay within a subtree.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode): number {
  const descents = new Map<TreeNode | null, number>();
  const gain = (child: TreeNode | null): number => Math.max(0, descents.get(child) ?? 0);
  let best = -Infinity;
  for (const node of childrenFirst(root)) {
    const left = gain(node.left);
    const right = gain(node.right);
    if (node === root) best = left + node.value + right;
    descents.set(node, node.value + Math.max(left, right));
  }
  return best;
}

function childrenFirst(root: TreeNode): TreeNode[] {
  const nodes = [root];
  for (const { left, right } of nodes) {
    if (left) nodes.push(left);
    if (right) nodes.push(right);
  }
  return nodes.reverse();
}

// WA: When every charm is negative you answer 0, but a walk visits at least one platform.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode): number {
  const descents = new Map<TreeNode | null, number>();
  const gain = (child: TreeNode | null): number => Math.max(0, descents.get(child) ?? 0);
  let best = 0;
  for (const node of childrenFirst(root)) {
    const left = gain(node.left);
    const right = gain(node.right);
    best = Math.max(best, left + node.value + right);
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

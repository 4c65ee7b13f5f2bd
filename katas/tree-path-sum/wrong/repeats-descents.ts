// TLE: You search each subtree again for every node above it; work out each descent only once.
import type { TreeNode } from "@judge";

export function solution(root: TreeNode): number {
  let best = -Infinity;
  for (const node of childrenFirst(root)) {
    const left = gain(node.left);
    const right = gain(node.right);
    best = Math.max(best, left + node.value + right);
  }
  return best;
}

function gain(child: TreeNode | null): number {
  let best = 0;
  const open = [{ node: child, above: 0 }];
  for (let step = open.pop(); step; step = open.pop()) {
    if (step.node === null) continue;
    const above = step.above + step.node.value;
    best = Math.max(best, above);
    open.push({ node: step.node.left, above }, { node: step.node.right, above });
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

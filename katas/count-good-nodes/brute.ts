// Every node strikes out its smaller descendants, and the rest are counted. O(n²) time.
import type { TreeNode } from "@judge";

function nodesOf(node: TreeNode | null): TreeNode[] {
  return node === null ? [] : [node, ...nodesOf(node.left), ...nodesOf(node.right)];
}

export function goodNodes(root: TreeNode | null): number {
  const good = new Set(nodesOf(root));
  for (const ancestor of nodesOf(root)) {
    for (const node of nodesOf(ancestor)) if (node.val < ancestor.val) good.delete(node);
  }
  return good.size;
}

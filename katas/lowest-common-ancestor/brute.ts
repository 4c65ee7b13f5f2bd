// Takes the last node in level order whose subtree holds both, without using the order of the
// values. O(n²) time.
import type { TreeNode } from "@judge";

function holds(node: TreeNode | null, wanted: TreeNode): boolean {
  return node !== null &&
    (node === wanted || holds(node.left, wanted) || holds(node.right, wanted));
}

export function lowestCommonAncestor(root: TreeNode, p: TreeNode, q: TreeNode): TreeNode {
  const nodes: (TreeNode | null)[] = [root];
  for (const node of nodes) if (node) nodes.push(node.left, node.right);
  return nodes.findLast((node) => holds(node, p) && holds(node, q))!;
}

// Writes out every subtree in level order, and looks for subRoot's text among them. O(n²) time.
import { type TreeNode, treeValues } from "@judge";

export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  const nodes = [root];
  for (const node of nodes) if (node) nodes.push(node.left, node.right);
  const textOf = (node: TreeNode | null): string => JSON.stringify(treeValues(node));
  return nodes.map(textOf).includes(textOf(subRoot));
}

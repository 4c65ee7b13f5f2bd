// WA: The search does not go on below a node that has subRoot's value, though values may repeat.
import { type TreeNode, treeValues } from "@judge";

export function isSubtree(root: TreeNode | null, subRoot: TreeNode): boolean {
  if (root === null) return false;
  if (root.val === subRoot.val) return treeValues(root).join() === treeValues(subRoot).join();
  return isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot);
}

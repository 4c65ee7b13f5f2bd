// Writes both trees in level order, with their gaps, and compares the texts. O(n) time.
import { type TreeNode, treeValues } from "@judge";

export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  return JSON.stringify(treeValues(p)) === JSON.stringify(treeValues(q));
}

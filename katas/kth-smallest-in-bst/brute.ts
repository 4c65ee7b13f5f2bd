// Sorts all the values, without using the tree's order. O(n log n) time.
import { type TreeNode, treeValues } from "@judge";

export function kthSmallest(root: TreeNode | null, k: number): number {
  return treeValues(root).filter((value) => value !== null).sort((a, b) => a - b)[k - 1];
}

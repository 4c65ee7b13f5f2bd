// Spells each node's way from the root, and measures the distance of every pair. O(n³) time.
import type { TreeNode } from "@judge";

function waysFrom(node: TreeNode | null, way: string): string[] {
  return node ? [way, ...waysFrom(node.left, way + "L"), ...waysFrom(node.right, way + "R")] : [];
}

function distance(one: string, other: string): number {
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  return one.length + other.length - 2 * shared;
}

export function diameterOfBinaryTree(root: TreeNode | null): number {
  const ways = waysFrom(root, "");
  return Math.max(...ways.flatMap((one) => ways.map((other) => distance(one, other))));
}

// Preorder gives the root of each subtree in turn, and that root's place in inorder splits the rest
// into left and right. A map finds the place. O(n) time and space.
import { TreeNode } from "@judge";

export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const placeOf = new Map(inorder.map((value, place) => [value, place]));
  let nextRoot = 0;
  /** The subtree that holds inorder[start] up to, but not including, inorder[end]. */
  function build(start: number, end: number): TreeNode | null {
    if (start >= end) return null;
    const value = preorder[nextRoot++];
    const place = placeOf.get(value)!;
    return new TreeNode(value, build(start, place), build(place + 1, end));
  }
  return build(0, inorder.length);
}

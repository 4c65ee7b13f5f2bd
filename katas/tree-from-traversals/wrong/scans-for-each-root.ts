// TLE: Scanning inorder for each root takes quadratic time in a deep tree. Look its place up in a map.
import { TreeNode } from "@judge";

export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  let nextRoot = 0;
  function build(start: number, end: number): TreeNode | null {
    if (start >= end) return null;
    const value = preorder[nextRoot++];
    const place = inorder.slice(start, end).findIndex((each) => each === value) + start;
    return new TreeNode(value, build(start, place), build(place + 1, end));
  }
  return build(0, inorder.length);
}

// Inserts the values in preorder into a search tree that is ordered by place in inorder. O(n³) time.
import { TreeNode } from "@judge";

export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  function insert(node: TreeNode | null, value: number): TreeNode {
    if (node === null) return new TreeNode(value);
    const side = inorder.indexOf(value) < inorder.indexOf(node.val) ? "left" : "right";
    node[side] = insert(node[side], value);
    return node;
  }
  return preorder.reduce(insert, null);
}

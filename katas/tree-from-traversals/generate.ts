import { type GenerateArgs, randomBinaryTree, type TreeNode } from "@judge";

interface Values {
  preorder: number[];
  inorder: number[];
}

/** `size` is the number of nodes. The worst shape is a strand to the left. */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const inorder = random.distinctInts(size, -size, size);
  if (shape === "worst") return { preorder: inorder.toReversed(), inorder };
  return { preorder: preorderOf(randomBinaryTree(random, inorder)), inorder };
}

function preorderOf(node: TreeNode | null): number[] {
  return node === null ? [] : [node.val, ...preorderOf(node.left), ...preorderOf(node.right)];
}

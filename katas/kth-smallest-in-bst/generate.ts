import { type GenerateArgs, randomBinaryTree, TreeNode, treeValues } from "@judge";

interface Values {
  root: (number | null)[];
  k: number;
}

/** `size` is the number of nodes. The worst shape asks for the top of a strand to the left. */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const values = random.distinctInts(size, 0, Math.min(2 * size, 10_000)).sort((a, b) => a - b);
  if (shape !== "worst") {
    return { root: treeValues(randomBinaryTree(random, values)), k: random.int(1, size) };
  }
  const above = (below: TreeNode | null, value: number): TreeNode => new TreeNode(value, below);
  return { root: treeValues(values.reduce(above, null)), k: size };
}

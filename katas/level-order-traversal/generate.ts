import { type GenerateArgs, randomBinaryTree, TreeNode, treeValues } from "@judge";

/** `size` is the number of nodes. The worst shape is one strand. */
export function generate({ random, size, shape }: GenerateArgs): { root: (number | null)[] } {
  const reach = Math.min(size, 1000);
  const values = random.ints(size === 1 ? random.int(0, 1) : size, -reach, reach);
  const above = (below: TreeNode | null, value: number): TreeNode =>
    random.chance(0.5) ? new TreeNode(value, below) : new TreeNode(value, null, below);
  const root = shape === "worst" ? values.reduce(above, null) : randomBinaryTree(random, values);
  return { root: treeValues(root) };
}

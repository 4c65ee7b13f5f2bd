import { type GenerateArgs, randomBinaryTree, TreeNode, treeValues } from "@judge";

/** `size` is the number of nodes. The worst shape is one strand, whose values mostly rise. */
export function generate({ random, size, shape }: GenerateArgs): { root: (number | null)[] } {
  const reach = size > 100 ? 10_000 : Math.ceil(size / 2);
  const values = random.ints(size, -reach, reach);
  if (shape !== "worst") return { root: treeValues(randomBinaryTree(random, values)) };
  const fromTheFoot = values.sort((a, b) => b - a)
    .map((value) => random.chance(0.1) ? random.int(-reach, value) : value);
  const above = (below: TreeNode | null, value: number): TreeNode =>
    random.chance(0.5) ? new TreeNode(value, below) : new TreeNode(value, null, below);
  return { root: treeValues(fromTheFoot.reduce(above, null)) };
}

import {
  type GenerateArgs,
  lines,
  type Random,
  randomBinaryTree,
  TreeNode,
  treeValues,
} from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const largest = group === "customary" ? 1000 : 1e9;
  const reach = size <= 100 ? 9 : largest;
  const values = random.ints(size, -reach, reach);
  const root = shape === "worst" ? zigzag(random, values) : randomBinaryTree(random, values);
  const words = treeValues(root);
  return lines(words.length, words);
}

/** A tree as deep as it has nodes. */
function zigzag(random: Random, values: number[]): TreeNode | null {
  return values.reduce<TreeNode | null>(
    (below, value) =>
      random.chance(0.5) ? new TreeNode(value, below) : new TreeNode(value, null, below),
    null,
  );
}

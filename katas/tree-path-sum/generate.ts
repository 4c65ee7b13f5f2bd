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
  const charms = random.ints(size, -reach, reach);
  const root = shape === "worst" ? zigzag(random, charms) : randomBinaryTree(random, charms);
  const words = treeValues(root);
  return lines(words.length, words);
}

/** A tree as deep as it has nodes. */
function zigzag(random: Random, charms: number[]): TreeNode | null {
  return charms.reduce<TreeNode | null>(
    (below, charm) =>
      random.chance(0.5) ? new TreeNode(charm, below) : new TreeNode(charm, null, below),
    null,
  );
}

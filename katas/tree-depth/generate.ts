import {
  type GenerateArgs,
  lines,
  type Random,
  randomBinaryTree,
  TreeNode,
  treeValues,
} from "@judge";

const MAX_DEPTH = 500;

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const largest = group === "customary" ? 100 : 1000;
  const nodes = size === 1 ? random.int(0, 1) : size;
  const values = random.ints(nodes, 0, Math.min(size, largest));
  const root = shape === "worst" ? onStrand(random, values) : randomBinaryTree(random, values);
  const words = treeValues(root);
  return lines(words.length, words);
}

/** As deep a tree as the limits allow: a strand, with a full tree of the other nodes at its end. */
function onStrand(random: Random, values: number[]): TreeNode | null {
  const fullTreeLevels = Math.ceil(Math.log2(values.length + 1));
  const strand = values.slice(0, MAX_DEPTH - fullTreeLevels);
  const rest = values.slice(strand.length);
  const fullTree = (at: number): TreeNode | null =>
    at < rest.length ? new TreeNode(rest[at], fullTree(2 * at + 1), fullTree(2 * at + 2)) : null;
  return strand.reduce(
    (below, value) =>
      random.chance(0.5) ? new TreeNode(value, below) : new TreeNode(value, null, below),
    fullTree(0),
  );
}

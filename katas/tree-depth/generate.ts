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
  const isCustomary = group === "customary";
  const nodes = size === 1 ? random.int(0, 1) : size;
  const values = isCustomary
    ? random.ints(nodes, -100, 100)
    : random.ints(nodes, 0, Math.min(size, 1000));
  const strandLength = isCustomary ? nodes : MAX_DEPTH - Math.ceil(Math.log2(nodes + 1));
  const root = shape === "worst"
    ? onStrand(random, { values, strandLength })
    : randomBinaryTree(random, values);
  const words = treeValues(root);
  return lines(words.length, words);
}

/** As deep a tree as the limits allow: a strand, with a full tree of the other nodes at its end. */
function onStrand(
  random: Random,
  { values, strandLength }: { values: number[]; strandLength: number },
): TreeNode | null {
  const strand = values.slice(0, strandLength);
  const rest = values.slice(strand.length);
  const fullTree = (at: number): TreeNode | null =>
    at < rest.length ? new TreeNode(rest[at], fullTree(2 * at + 1), fullTree(2 * at + 2)) : null;
  return strand.reduce(
    (below, value) =>
      random.chance(0.5) ? new TreeNode(value, below) : new TreeNode(value, null, below),
    fullTree(0),
  );
}

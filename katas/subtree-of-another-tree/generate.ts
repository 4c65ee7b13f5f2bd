import { type GenerateArgs, randomBinaryTree, TreeNode, treeValues } from "@judge";

type Levels = (number | null)[];

/**
 * `size` is the number of nodes in `root`. In the worst shape both trees are strands of one value,
 * and `subRoot` ends in another, so every comparison fails as late as it can.
 */
export function generate({ random, size, shape }: GenerateArgs): { root: Levels; subRoot: Levels } {
  const half = Math.ceil(size / 2);
  if (shape === "worst") {
    return { root: strand(size, { last: 1 }), subRoot: strand(half, { last: 2 }) };
  }
  const reach = size > 100 ? 10_000 : 1;
  const root = randomBinaryTree(random, random.ints(size, -reach, reach))!;
  const childrenOf = ({ left, right }: TreeNode): TreeNode[] =>
    [left, right].filter((child) => child !== null);
  const nodesOf = (node: TreeNode): TreeNode[] => [node, ...childrenOf(node).flatMap(nodesOf)];
  let chosen = root;
  while (nodesOf(chosen).length > half) chosen = random.pick(childrenOf(chosen));
  const subRoot = treeValues(chosen);
  if (shape !== "planted" && random.chance(0.6)) {
    const spoiled = random.pick(nodesOf(chosen));
    if (random.chance(0.5)) spoiled.val = spoiled.val === 0 ? 1 : 0;
    else [spoiled.left, spoiled.right] = [spoiled.right, spoiled.left];
  }
  const isCut = shape !== "planted" && subRoot.length > 1 && random.chance(0.3);
  const kept = isCut
    ? subRoot.findLastIndex((value, at) => value !== null && at < subRoot.length - 1) + 1
    : subRoot.length;
  return { root: treeValues(root), subRoot: subRoot.slice(0, kept) };
}

function strand(nodes: number, { last }: { last: number }): Levels {
  let top = new TreeNode(last);
  for (let count = 1; count < nodes; count++) top = new TreeNode(1, top);
  return treeValues(top);
}

import {
  type GenerateArgs,
  lines,
  type Random,
  randomBinaryTree,
  TreeNode,
  treeOf,
  treeValues,
} from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const spoilt = shape === "slip" || (shape !== "worst" && random.chance(0.6));
  // Gaps are words too, so a tree of random shape needs up to two words for each node.
  const root = shape === "worst"
    ? (group === "customary" ? bareTrunk : tallTrunk)(random, size)
    : randomBinaryTree(random, valuesInOrder(random, { count: Math.ceil(size / 2), spoilt }));
  const words = treeValues(root).map(String);
  return lines(words.length, words);
}

/** Rising values. If `spoilt`, two neighbours are swapped or made equal, which is hard to spot. */
function valuesInOrder(
  random: Random,
  { count, spoilt }: { count: number; spoilt: boolean },
): number[] {
  const reach = count <= 100 ? count : 2 ** 31 - 1;
  const values = random.distinctInts(count, -reach, reach).sort((a, b) => a - b);
  if (spoilt && count > 1) {
    const at = random.int(1, count - 1);
    values.splice(at - 1, 2, values[at], values[random.pick([at - 1, at])]);
  }
  return values;
}

/** A valid tree as deep as it has nodes, which only the customary limits allow. */
function bareTrunk(random: Random, nodes: number): TreeNode {
  let root = new TreeNode(0);
  for (let height = 1; height < nodes; height++) {
    root = random.chance(0.5) ? new TreeNode(height, root) : new TreeNode(-height, null, root);
  }
  return root;
}

/** A valid tree whose full crown sits on a long zigzag, so that most nodes have many ancestors. */
function tallTrunk(random: Random, words: number): TreeNode | null {
  const trunk = Array.from({ length: Math.floor(words / 61) }, () => random.shuffle([0, null]));
  const crown = Array<number>(words - 1 - 2 * trunk.length).fill(0);
  const root = treeOf([0, ...trunk.flat(), ...crown]);
  let value = -words;
  const numberInOrder = (node: TreeNode | null): void => {
    if (node === null) return;
    numberInOrder(node.left);
    node.value = value += random.int(1, 3);
    numberInOrder(node.right);
  };
  numberInOrder(root);
  return root;
}

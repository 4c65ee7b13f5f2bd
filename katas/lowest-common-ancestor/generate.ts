import { type GenerateArgs, randomBinaryTree, TreeNode, treeValues } from "@judge";

interface Values {
  root: (number | null)[];
  p: number;
  q: number;
}

/** `size` is the number of nodes. The worst shape is a strand that forks into `p` and `q`. */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const nodes = Math.max(size, shape === "worst" ? 3 : 2);
  const reach = size > 100 ? 10 ** 9 : nodes;
  const values = random.distinctInts(nodes, -reach, reach).sort((a, b) => a - b);
  if (shape !== "worst") {
    const first = random.int(0, nodes - 2);
    const [p, q] = random.shuffle([
      values[first],
      random.pick(values.slice(first + 1, first + 30)),
    ]);
    return { root: treeValues(randomBinaryTree(random, values)), p, q };
  }
  const fork = nodes >> 1;
  const [p, q] = [values[fork - 1], values[fork + 1]];
  let top = new TreeNode(values[fork], new TreeNode(p), new TreeNode(q));
  for (let low = fork - 2, high = fork + 2; low >= 0 || high < nodes;) {
    top = high === nodes || (low >= 0 && random.chance(0.5))
      ? new TreeNode(values[low--], null, top)
      : new TreeNode(values[high++], top);
  }
  return { root: treeValues(top), p, q };
}

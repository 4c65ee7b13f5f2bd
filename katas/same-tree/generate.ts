import { type GenerateArgs, randomBinaryTree, TreeNode, treeValues } from "@judge";

type Levels = (number | null)[];

/**
 * `size` is the number of nodes. `q` is `p` again, or differs in one value, or in its shape. The
 * worst shape is two equal strands.
 */
export function generate({ random, size, shape }: GenerateArgs): { p: Levels; q: Levels } {
  const reach = size > 20 ? 10_000 : 2;
  const values = random.ints(size, -reach, reach);
  const above = (below: TreeNode | null, value: number): TreeNode =>
    random.chance(0.5) ? new TreeNode(value, below) : new TreeNode(value, null, below);
  const p = treeValues(
    shape === "worst" ? values.reduce(above, null) : randomBinaryTree(random, values),
  );
  if (shape === "worst" || shape === "alike") return { p, q: p };
  if (shape === "one-value" || random.chance(0.3)) {
    const at = random.pick([...p.keys()].filter((place) => p[place] !== null));
    return { p, q: p.with(at, p[at] === 0 ? 1 : 0) };
  }
  if (random.chance(0.6)) return { p, q: p };
  return { p, q: treeValues(randomBinaryTree(random, values.slice(random.int(0, 1)))) };
}

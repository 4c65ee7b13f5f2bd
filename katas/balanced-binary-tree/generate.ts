import { type GenerateArgs, TreeNode, treeValues } from "@judge";

/**
 * `size` is the most nodes. A random tree is nearly balanced. The worst shape is balanced, so that
 * no search can stop early, and `sparse` is as high as a balanced tree can be.
 */
export function generate({ random, size, shape }: GenerateArgs): { root: (number | null)[] } {
  const reach = size > 30 ? 10_000 : size;
  const node = (left: TreeNode | null, right: TreeNode | null): TreeNode =>
    new TreeNode(random.int(-reach, reach), left, right);

  function grow(nodes: number, isLast: boolean): TreeNode | null {
    if (nodes === 0) return null;
    const left = nodesOnTheLeft(nodes - 1, isLast);
    return node(grow(left, false), grow(nodes - 1 - left, isLast));
  }

  function nodesOnTheLeft(below: number, isLast: boolean): number {
    if (shape === "strand") return random.pick([0, below]);
    if (shape === "late-flaw" && isLast && below < 6) return 0;
    const slack = shape === "worst" || shape === "late-flaw" || random.chance(0.7) ? 0 : 2;
    return Math.max(0, Math.min(below, (below >> 1) + random.int(-slack, slack)));
  }

  function sparse(height: number): TreeNode | null {
    if (height <= 0) return null;
    const [left, right] = random.shuffle([sparse(height - 1), sparse(height - 2)]);
    return node(left, right);
  }

  const root = shape === "sparse"
    ? sparse(Math.floor(1.4 * Math.log2(size)))
    : grow(size === 1 ? random.int(0, 1) : size, true);
  return { root: treeValues(root) };
}

import { ensure, treeOf, type ValidateArgs } from "@judge";

interface Values {
  root: (number | null)[];
  p: number;
  q: number;
}

export function validate({ values }: ValidateArgs<Values>): void {
  const { root, p, q } = values!;
  ensure(p !== q, "p and q must be different nodes");
  const places = [{ node: treeOf(root), low: -Infinity, high: Infinity }];
  for (const { node, low, high } of places) {
    if (node === null) continue;
    ensure(low < node.val && node.val < high, `${node.val} is out of place in a search tree`);
    places.push({ node: node.left, low, high: node.val }, {
      node: node.right,
      low: node.val,
      high,
    });
  }
}

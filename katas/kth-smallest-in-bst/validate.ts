import { ensure, treeOf, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ root: (number | null)[] }>): void {
  const places = [{ node: treeOf(values!.root), low: -Infinity, high: Infinity }];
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

import type { Mark, TreeFigure, TreeNode } from "./figure.ts";
import { NODE_SHAPES } from "./node_shapes.ts";
import { notationOf } from "./notation.ts";
import type { Value } from "./value.ts";

const [MOST_NODES, MOST_LEVELS] = [31, 7];
/** Of a tree that is cut: how many nodes and levels show, and how many of those above its mark. */
const [CUT_NODES, CUT_LEVELS, LEVELS_ABOVE] = [11, 4, 2];

interface Options {
  /** A node is marked if this tree has another value in its place, or none. */
  other?: Value;
  mark?: Mark;
  names?: [string, Value][];
}

/** A tree in level order. A large one is shown from just above its first difference. */
export function treeFigure(order: Value[], { other, mark, names = [] }: Options): TreeFigure {
  const [own, theirs] = [order, Array.isArray(other) ? other : order].map(tableOf);
  const count = own.values.length;
  if (count === 0) return { kind: "tree", root: null };
  // Nodes are numbered in level order, so a parent comes before its children.
  const [twins, parents, depths] = [[theirs.values.length > 0 ? 0 : -1], [0], [0]];
  const sizes = own.values.map(() => 1);
  let focus: number | undefined;
  const differs = (node: number): boolean => own.values[node] !== theirs.values[twins[node]];
  for (let node = 0; node < count; node++) {
    if (differs(node)) focus ??= node;
    own.children(node).forEach((child, side) => {
      const twin = theirs.children(twins[node])[side];
      if (child >= 0) {
        [twins[child], parents[child], depths[child]] = [twin, node, depths[node] + 1];
      } else if (twin >= 0) focus ??= node;
    });
  }
  for (let node = count - 1; node > 0; node--) sizes[parents[node]] += sizes[node];

  const isWhole = count <= MOST_NODES && depths[count - 1] < MOST_LEVELS;
  let top = isWhole ? 0 : focus ?? 0;
  for (let level = 0; level < LEVELS_ABOVE; level++) top = parents[top];
  const shown = new Set([top]);
  for (const node of shown) {
    const children = own.children(node).filter((child) => child >= 0);
    const hasRoom = shown.size + children.length <= CUT_NODES &&
      depths[node] - depths[top] < CUT_LEVELS - 1;
    if (isWhole || hasRoom) children.forEach((child) => shown.add(child));
  }
  const nodeOf = (node: number): TreeNode => {
    const isOpen = own.children(node).some((child) => shown.has(child));
    return {
      text: notationOf(own.values[node]),
      mark: differs(node) ? mark : undefined,
      names: names.filter(([, value]) => value === own.values[node]).map(([name]) => name),
      children: isOpen ? own.children(node).map((child) => child < 0 ? null : nodeOf(child)) : [],
      more: isOpen ? 0 : sizes[node] - 1,
    };
  };
  return { kind: "tree", root: nodeOf(top), before: count - sizes[top] };
}

function tableOf(order: Value[]): { values: Value[]; children(node: number): number[] } {
  const { values, fields } = NODE_SHAPES.tree.build(order, 0);
  return { values, children: (node) => fields.map((links) => links[node] as number ?? -1) };
}

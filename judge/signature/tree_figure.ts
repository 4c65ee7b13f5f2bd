import type { Mark, TreeFigure, TreeNode } from "./figure.ts";
import { NODE_SHAPES } from "./node_shapes.ts";
import { notationOf } from "./notation.ts";
import type { Value } from "./value.ts";

const [MOST_NODES, MOST_LEVELS] = [31, 7];
/** Of a tree that is cut. Seven nodes hold three whole levels, and the third has the difference. */
const [CUT_NODES, CUT_LEVELS] = [7, 5];

interface Table {
  values: Value[];
  /** Left and right, or -1. */
  children(node: number): number[];
}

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
  // The parent of the first difference, which is the same place in both trees.
  let focus = own.values[0] === theirs.values[0] ? undefined : 0;
  const differs = (node: number): boolean => own.values[node] !== theirs.values[twins[node]];
  for (let node = 0; node < count; node++) {
    own.children(node).forEach((child, side) => {
      const twin = theirs.children(twins[node])[side];
      if (child >= 0) {
        [twins[child], parents[child], depths[child]] = [twin, node, depths[node] + 1];
      }
      if (own.values[child] !== theirs.values[twin]) focus ??= node;
    });
  }
  for (let node = count - 1; node > 0; node--) sizes[parents[node]] += sizes[node];

  const isWhole = [own, theirs].every(isSmall);
  const top = isWhole ? 0 : parents[focus ?? 0];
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

function isSmall({ values, children }: Table): boolean {
  const levelsOf = (node: number): number =>
    node < 0 ? 0 : 1 + Math.max(...children(node).map(levelsOf));
  return values.length <= MOST_NODES && levelsOf(0) <= MOST_LEVELS;
}

function tableOf(order: Value[]): Table {
  const { values, fields } = NODE_SHAPES.tree.build(order, 0);
  return { values, children: (node) => fields.map((links) => links[node] as number ?? -1) };
}

/** Where the nodes of a tree, a graph or a linked list stand, in pixels. */
import { harmless } from "../../../check/visible.ts";
import type {
  Edge,
  FigureNode,
  GraphFigure,
  LinkedFigure,
  TreeNode,
} from "../../../signature/figure.ts";
import { withCommas } from "../../../support/text.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Placed extends FigureNode, Point {
  width: number;
  /** It stands for nodes that were left out. */
  isCut?: boolean;
}

export interface Link extends Edge {
  hasArrow?: boolean;
  isDashed?: boolean;
}

export interface Layout {
  nodes: Placed[];
  links: Link[];
}

export const NODE_HEIGHT = 26;
const LETTER_WIDTH = 7.3;
const [GAP, LEVEL_HEIGHT] = [8, 40];

function placed({ text, mark, names }: FigureNode, point: Point): Placed {
  const shown = harmless(text);
  const width = Math.max(NODE_HEIGHT, shown.length * LETTER_WIDTH + 10);
  return { text: shown, mark, names: names?.map(harmless), width, ...point };
}

/** With its names. */
export function roomFor({ width, names = [] }: Placed): number {
  return Math.max(width, names.join(" ").length * LETTER_WIDTH);
}

export function chainLayout({ nodes: chain, cycle }: LinkedFigure): Layout {
  let edge = 0;
  const nodes = chain.map((each) => {
    const node = placed(each, { x: 0, y: 0 });
    node.x = edge + roomFor(node) / 2;
    edge += roomFor(node) + 20;
    return node;
  });
  const links = chain.flatMap(({ random }, from): Link[] => [
    { from, to: from + 1 < chain.length ? from + 1 : cycle ?? -1, hasArrow: true },
    { from, to: random ?? -1, hasArrow: true, isDashed: true },
  ]);
  // The chain's own links come first, and so are the straight ones.
  const ordered = links.toSorted((a, b) => Number(a.isDashed ?? 0) - Number(b.isDashed ?? 0));
  return { nodes, links: ordered.filter(({ to }) => to in nodes) };
}

/** Subtrees are pushed together until their outlines touch, and a parent stands over the middle. */
export function treeLayout(root: TreeNode): Layout {
  const layout: Layout = { nodes: [], links: [] };
  /** Places a subtree with its root at x = 0. Returns its left and right edge at each level. */
  function place(tree: TreeNode & { isCut?: boolean }, depth: number): number[][] {
    const node = { ...placed(tree, { x: 0, y: depth * LEVEL_HEIGHT }), isCut: tree.isCut };
    const from = layout.nodes.push(node) - 1;
    const cut = tree.more ? [{ text: `${withCommas(tree.more)} more`, isCut: true }] : [];
    const children = [...tree.children?.some(Boolean) ? tree.children : [], ...cut];
    const outline: number[][] = [];
    let last = 0;
    for (const child of children) {
      const to = layout.nodes.length;
      const edges = child ? place(child, depth + 1) : [[-NODE_HEIGHT / 2, NODE_HEIGHT / 2]];
      const needs = outline.slice(0, edges.length).map(([, right], at) =>
        right + GAP - edges[at][0]
      );
      last = Math.max(0, ...needs);
      for (const moved of layout.nodes.slice(to)) moved.x += last;
      edges.forEach(([left, right], at) =>
        outline[at] = [outline[at]?.[0] ?? left + last, right + last]
      );
      if (child) layout.links.push({ from, to });
    }
    for (const moved of layout.nodes.slice(from + 1)) moved.x -= last / 2;
    const half = roomFor(node) / 2;
    return [[-half, half], ...outline.map((edges) => edges.map((x) => x - last / 2))];
  }
  place(root, 0);
  if (layout.nodes.some(({ names }) => names?.length)) {
    for (const node of layout.nodes) node.y *= 1.3;
  }
  return layout;
}

/** Stress majorization from a circle: nodes end up about as far apart as they are in steps. */
export function graphLayout({ nodes: given, edges, isDirected }: GraphFigure): Layout {
  const count = given.length;
  const nodes = given.map((node, at) => {
    const angle = 2 * Math.PI * at / count + 0.1;
    return placed(node, { x: -Math.cos(angle) * count * 10, y: -Math.sin(angle) * count * 10 });
  });
  const isLabelled = edges.some(({ label }) => label);
  const step = Math.max(...nodes.map(roomFor)) + (isLabelled ? 56 : 30);
  const steps = stepsBetween(count, edges);
  for (let round = 0; count > 1 && round < 60; round++) {
    nodes.forEach((node, a) => {
      let [x, y, total] = [0, 0, 0];
      nodes.forEach((other, b) => {
        if (a === b) return;
        const weight = steps[a][b] ** -2;
        const pull = steps[a][b] * step / (Math.hypot(node.x - other.x, node.y - other.y) || 1);
        x += weight * (other.x + pull * (node.x - other.x));
        y += weight * (other.y + pull * (node.y - other.y));
        total += weight;
      });
      [node.x, node.y] = [x / total, y / total];
    });
  }
  layFlat(nodes);
  spread(nodes);
  return { nodes, links: edges.map((edge) => ({ ...edge, hasArrow: isDirected })) };
}

/** Nodes with no way between them count as a little further apart than any that have one. */
function stepsBetween(count: number, edges: Edge[]): number[][] {
  const steps = Array.from({ length: count }, () => Array<number>(count).fill(Infinity));
  for (const { from, to } of edges) steps[from][to] = steps[to][from] = 1;
  for (let via = 0; via < count; via++) {
    for (const row of steps) {
      row.forEach((_, to) => row[to] = Math.min(row[to], row[via] + steps[via][to]));
    }
  }
  const apart = Math.max(1, ...steps.flat().filter(isFinite)) * 0.6 + 0.6;
  return steps.map((row) => row.map((each) => isFinite(each) ? each : apart));
}

/** Turns the longest direction sideways, with the first node on the left. */
function layFlat(nodes: Point[]): void {
  const mean = (of: (node: Point) => number): number =>
    nodes.reduce((sum, node) => sum + of(node), 0) / nodes.length;
  const [left, top] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle = Math.atan2(
    mean(({ x, y }) => 2 * (x - left) * (y - top)),
    mean(({ x, y }) => (x - left) ** 2 - (y - top) ** 2),
  ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const side = (nodes[0].x - left) * cos + (nodes[0].y - top) * sin > 0 ? -1 : 1;
  for (const node of nodes) {
    [node.x, node.y] = [side * (node.x * cos + node.y * sin), node.y * cos - node.x * sin];
  }
}

/** In a dense graph all want to be neighbours, so they are pushed apart until none overlap. */
function spread(nodes: Placed[]): void {
  for (let round = 0, hasMoved = true; hasMoved && round < 200; round++) {
    hasMoved = false;
    nodes.forEach((a, at) => {
      for (const b of nodes.slice(at + 1)) {
        const lack = (roomFor(a) + roomFor(b)) / 2 + 2 * GAP - Math.hypot(a.x - b.x, a.y - b.y);
        if (lack < 1) continue;
        const angle = Math.atan2(b.y - a.y, b.x - a.x);
        const [x, y] = [Math.cos(angle) * lack / 2, Math.sin(angle) * lack / 2];
        [a.x, a.y, b.x, b.y] = [a.x - x, a.y - y, b.x + x, b.y + y];
        hasMoved = true;
      }
    });
  }
}

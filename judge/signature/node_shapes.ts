/** How each type that is made of nodes becomes a table of them, and is read back from one. */
import type { NodeKind } from "./contract.ts";
import type { Returned, Value } from "./value.ts";

/** An argument's nodes by number: their values, and for each field its links. A link to none is -1. */
export interface SentNodes {
  values: Value[];
  fields: number[][] | [number[][]];
}

/** A result's: `targets` holds each node's links in turn, after their count if that varies. */
export interface Nodes {
  values: Returned[];
  targets: number[];
}

/** A result's nodes do not make the shape that was asked for. */
export class BrokenShape extends Error {}

interface NodeShape {
  /** The nodes of a value, numbered from `first`, which stands for it. */
  build(value: Value[], first: number): SentNodes;
  read(first: number, nodes: Nodes): Returned[];
}

const CIRCLE = "the linked list runs in a circle";
const TANGLE = "the tree reaches one node by two ways, or runs in a circle";

function chain(items: Value[], first: number): number[] {
  return items.map((_, at) => at + 1 < items.length ? first + at + 1 : -1);
}

export const NODE_SHAPES: Record<NodeKind, NodeShape> = {
  linked: {
    build: (values, first) => ({ values, fields: [chain(values, first)] }),
    read: (first, nodes) =>
      levelOrder(first, { nodes, width: 1, followed: 1 }).map((node) => nodes.values[node]),
  },
  tree: {
    build(order, first): SentNodes {
      const numbers = order.map((value) => value === null ? -1 : first++);
      const values = order[0] === null ? [] : order.filter((value) => value !== null);
      const children = (side: number): number[] =>
        values.map((_, at) => numbers[2 * at + side] ?? -1);
      return { values, fields: [children(1), children(2)] };
    },
    read: (first, nodes) =>
      levelOrder(first, { nodes, width: 2, followed: 2 })
        .map((node) => node < 0 ? null : nodes.values[node]),
  },
  random: {
    build: (pairs, first) => ({
      values: (pairs as Value[][]).map(([value]) => value),
      fields: [
        chain(pairs, first),
        (pairs as (number | null)[][]).map(([, to]) => to === null ? -1 : first + to),
      ],
    }),
    read(first, nodes): Returned[] {
      const order = levelOrder(first, { nodes, width: 2, followed: 1 });
      if (order.length < nodes.values.length) {
        throw new BrokenShape("a random link leads out of the list");
      }
      const places = new Map(order.map((node, at) => [node, at]));
      return order.map((
        node,
      ) => [nodes.values[node], places.get(nodes.targets[2 * node + 1]) ?? null]);
    },
  },
  graph: {
    build: (rows, first) => ({
      values: rows.map((_, at) => at + 1),
      fields: [(rows as number[][]).map((row) => row.map((value) => first + value - 1))],
    }),
    read(first, { values, targets }): Returned[] {
      const numbers = values.map((value) => Number((value as { text?: string })?.text ?? value));
      const isNumbered = numbers.toSorted((a, b) => a - b).every((value, at) => value === at + 1);
      if (!isNumbered) {
        throw new BrokenShape("the graph's nodes should hold 1, 2, 3 and so on, each once");
      }
      if (numbers[first] !== 1) throw new BrokenShape("the node that is returned should hold 1");
      const rows: Returned[] = [];
      let at = 0;
      for (const number of numbers) {
        const count = targets[at++];
        rows[number - 1] = targets.slice(at, at += count).map((to) => numbers[to] ?? null);
      }
      return rows;
    },
  },
};

export function isNodeKind(kind: string): kind is NodeKind {
  return Object.hasOwn(NODE_SHAPES, kind);
}

/** The nodes that the first `followed` of each `width` links lead to, with -1 for each gap but those at the end. */
function levelOrder(
  first: number,
  { nodes, width, followed }: { nodes: Nodes; width: number; followed: number },
): number[] {
  const seen = new Uint8Array(nodes.values.length);
  const queue = [first];
  for (const node of queue) {
    if (node < 0) continue;
    if (seen[node]++) throw new BrokenShape(followed === 1 ? CIRCLE : TANGLE);
    for (let link = 0; link < followed; link++) queue.push(nodes.targets[node * width + link]);
  }
  return queue.slice(0, queue.findLastIndex((node) => node >= 0) + 1);
}

/** How each type that is made of nodes becomes a table of them, and is read back from one. */
import type { NodeKind } from "./contract.ts";
import type { Returned, Value } from "./value.ts";

/** Nodes by number. A link is another node's number, or -1. */
export interface Nodes {
  values: Returned[];
  links: number[][];
}

/** A result's nodes do not make the shape that was asked for. */
export class BrokenShape extends Error {}

interface NodeShape {
  /** How many links each node has, unless that varies. */
  width?: number;
  /** The nodes of a value, the first of which stands for it. */
  build(value: Value[]): Nodes;
  read(first: number, nodes: Nodes): Returned[];
}

const CIRCLE = "the linked list runs in a circle";
const nextOf = (at: number, { length }: Value[]): number => at + 1 < length ? at + 1 : -1;

export const NODE_SHAPES: Record<NodeKind, NodeShape> = {
  linked: {
    width: 1,
    build: (values) => ({ values, links: values.map((_, at) => [nextOf(at, values)]) }),
    read: (first, nodes) =>
      levelOrder(first, { nodes, width: 1, fault: CIRCLE }).map((node) => nodes.values[node]),
  },
  tree: {
    width: 2,
    build(order): Nodes {
      let count = 0;
      const numbers = order.map((value) => value === null ? -1 : count++);
      const values = order[0] === null ? [] : order.filter((value) => value !== null);
      const links = values.map((_, at) => [numbers[2 * at + 1] ?? -1, numbers[2 * at + 2] ?? -1]);
      return { values, links };
    },
    read: (first, nodes) =>
      levelOrder(first, {
        nodes,
        width: 2,
        fault: "the tree reaches one node by two ways, or runs in a circle",
      })
        .map((node) => node < 0 ? null : nodes.values[node]),
  },
  random: {
    width: 2,
    build: (pairs) => ({
      values: pairs.map((pair) => (pair as Value[])[0]),
      links: pairs.map((pair, at) => [nextOf(at, pairs), (pair as number[])[1] ?? -1]),
    }),
    read(first, nodes): Returned[] {
      const order = levelOrder(first, { nodes, width: 1, fault: CIRCLE });
      if (order.length < nodes.values.length) {
        throw new BrokenShape("a random link leads out of the list");
      }
      const places = new Map(order.map((node, at) => [node, at]));
      return order.map((node) => [nodes.values[node], places.get(nodes.links[node][1]) ?? null]);
    },
  },
  graph: {
    build: (rows) => ({
      values: rows.map((_, at) => at + 1),
      links: rows.map((row) => (row as number[]).map((value) => value - 1)),
    }),
    read(first, { values, links }): Returned[] {
      const numbers = values.map((value) => Number((value as { text?: string })?.text ?? value));
      const isNumbered = numbers.toSorted((a, b) => a - b).every((value, at) => value === at + 1);
      if (!isNumbered) {
        throw new BrokenShape("the graph's nodes should hold 1, 2, 3 and so on, each once");
      }
      if (numbers[first] !== 1) throw new BrokenShape("the node that is returned should hold 1");
      const rows: Returned[] = [];
      links.forEach((targets, node) =>
        rows[numbers[node] - 1] = targets.map((to) => numbers[to] ?? null)
      );
      return rows;
    },
  },
};

export function isNodeKind(kind: string): kind is NodeKind {
  return Object.hasOwn(NODE_SHAPES, kind);
}

/** The nodes that the first `width` links lead to, with -1 for each gap but those at the end. */
function levelOrder(
  first: number,
  { nodes, width, fault }: { nodes: Nodes; width: number; fault: string },
): number[] {
  const seen = new Uint8Array(nodes.values.length);
  const queue = [first];
  for (const node of queue) {
    if (node < 0) continue;
    if (seen[node]++) throw new BrokenShape(fault);
    for (let link = 0; link < width; link++) queue.push(nodes.links[node][link]);
  }
  return queue.slice(0, queue.findLastIndex((node) => node >= 0) + 1);
}

/** How each type that is made of nodes becomes a table of them, and is read back from one. */
import type { Returned, Value } from "./value.ts";

/** Nodes by number. A link is another node's number, or -1. */
export interface Nodes {
  values: Returned[];
  links: number[][];
}

/** A result's nodes do not make the shape that was asked for. */
export class BrokenShape extends Error {}

interface NodeShape {
  /** The nodes' class, and its fields that lead to other nodes. */
  className: string;
  fields: string[];
  /** The nodes of a value, the first of which stands for it. */
  build(value: Value[]): Nodes;
  read(first: number, nodes: Nodes): Returned[];
}

export const NODE_SHAPES = {
  linked: {
    className: "ListNode",
    fields: ["next"],
    build: (values) => ({
      values,
      links: values.map((_, at) => [at + 1 < values.length ? at + 1 : -1]),
    }),
    read: (first, nodes) => levelOrder(first, { nodes, fault: "the linked list runs in a circle" }),
  },
  tree: {
    className: "TreeNode",
    fields: ["left", "right"],
    build(order): Nodes {
      let count = 0;
      const numbers = order.map((value) => value === null ? -1 : count++);
      const values = order[0] === null ? [] : order.filter((value) => value !== null);
      const links = values.map((_, at) => [numbers[2 * at + 1] ?? -1, numbers[2 * at + 2] ?? -1]);
      return { values, links };
    },
    read: (first, nodes) =>
      levelOrder(first, { nodes, fault: "the tree reaches one node by two ways" }),
  },
} satisfies Record<string, NodeShape>;

export type NodeKind = keyof typeof NODE_SHAPES;

export function isNodeKind(kind: string): kind is NodeKind {
  return Object.hasOwn(NODE_SHAPES, kind);
}

function levelOrder(first: number, { nodes, fault }: { nodes: Nodes; fault: string }): Returned[] {
  const seen = new Uint8Array(nodes.values.length);
  const queue = [first];
  for (const node of queue) {
    if (node < 0) continue;
    if (seen[node]++) throw new BrokenShape(fault);
    queue.push(...nodes.links[node]);
  }
  return queue.slice(0, queue.findLastIndex((node) => node >= 0) + 1)
    .map((node) => node < 0 ? null : nodes.values[node]);
}

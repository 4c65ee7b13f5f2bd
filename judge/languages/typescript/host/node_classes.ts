/** The node classes that an attempt finds as globals. On all of them, `val` and `value` are one. */
import * as library from "../../../library/nodes.ts";
import type { Job } from "./job.ts";

class Valued {
  val: number;

  constructor(val: number = 0) {
    this.val = val;
  }

  get value(): number {
    return this.val;
  }

  set value(val: number) {
    this.val = val;
  }
}

class ListNode extends Valued {
  next: ListNode | null;

  constructor(val?: number, next: ListNode | null = null) {
    super(val);
    this.next = next;
  }
}

class TreeNode extends Valued {
  left: TreeNode | null;
  right: TreeNode | null;

  constructor(val?: number, left: TreeNode | null = null, right: TreeNode | null = null) {
    super(val);
    this.left = left;
    this.right = right;
  }
}

const NODES = {
  graph: class Node extends Valued {
    neighbors: Node[];

    constructor(val?: number, neighbors: Node[] = []) {
      super(val);
      this.neighbors = neighbors;
    }
  },
  random: class Node extends Valued {
    next: Node | null;
    random: Node | null;

    constructor(val?: number, next: Node | null = null, random: Node | null = null) {
      super(val);
      this.next = next;
      this.random = random;
    }
  },
};

export function nodeClassesFor({ valueField, nodeKind }: Job): Record<string, unknown> {
  const classes = valueField === "value"
    ? { ListNode: library.ListNode, TreeNode: library.TreeNode }
    : { ListNode, TreeNode };
  // In browsers `Node` is taken, so some sites say `_Node`.
  return nodeKind ? { ...classes, Node: NODES[nodeKind], _Node: NODES[nodeKind] } : classes;
}

/** A node of a singly linked list, as a `linked` field arrives. */
export class ListNode {
  value: number;
  next: ListNode | null;

  constructor(value: number = 0, next: ListNode | null = null) {
    this.value = value;
    this.next = next;
  }

  /** The customary name for `value`. */
  get val(): number {
    return this.value;
  }

  set val(value: number) {
    this.value = value;
  }
}

/** A node of a binary tree, as a `tree` field arrives. */
export class TreeNode {
  value: number;
  left: TreeNode | null;
  right: TreeNode | null;

  constructor(value: number = 0, left: TreeNode | null = null, right: TreeNode | null = null) {
    this.value = value;
    this.left = left;
    this.right = right;
  }

  /** The customary name for `value`. */
  get val(): number {
    return this.value;
  }

  set val(value: number) {
    this.value = value;
  }
}

/** The linked list that holds `values`. */
export function listOf(values: readonly number[]): ListNode | null {
  return values.reduceRight<ListNode | null>((next, value) => new ListNode(value, next), null);
}

/** The values of a linked list. Throws if it runs in a circle. */
export function listValues(head: ListNode | null): number[] {
  const seen = new Set<ListNode>();
  for (let node = head; node; node = node.next) {
    if (seen.has(node)) throw new Error("the linked list runs in a circle");
    seen.add(node);
  }
  return Array.from(seen, (node) => node.value);
}

/**
 * The tree with these values in level order, where `null` is a gap.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { treeOf } from "@judge";
 * assert.equal(treeOf([1, null, 2, 3])?.right?.left?.value, 3);
 * ```
 */
export function treeOf(values: readonly (number | null)[]): TreeNode | null {
  const nodes = values.map((value) => value === null ? null : new TreeNode(value));
  let child = 1;
  for (const node of nodes) {
    if (!node) continue;
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

/** A tree's values in level order, without the gaps at the end. Throws if a node comes twice. */
export function treeValues(root: TreeNode | null): (number | null)[] {
  const seen = new Set<TreeNode>();
  const queue = [root];
  for (const node of queue) {
    if (!node) continue;
    if (seen.has(node)) throw new Error("the tree reaches one node by two ways");
    seen.add(node);
    queue.push(node.left, node.right);
  }
  return queue.slice(0, queue.findLastIndex(Boolean) + 1).map((node) => node ? node.value : null);
}

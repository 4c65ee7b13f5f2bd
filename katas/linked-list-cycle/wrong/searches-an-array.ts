// TLE: Searching an array of the nodes passed, at every node, takes quadratic time.
import type { ListNode } from "@judge";

export function hasCycle(head: ListNode | null): boolean {
  const passed: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) {
    if (passed.some((earlier) => earlier === node)) return true;
    passed.push(node);
  }
  return false;
}

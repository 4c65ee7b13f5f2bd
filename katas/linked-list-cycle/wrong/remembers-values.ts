// WA: A value that comes again is taken for a cycle. Remember the nodes, not their values.
import type { ListNode } from "@judge";

export function hasCycle(head: ListNode | null): boolean {
  const passed = new Set<number>();
  for (let node = head; node !== null; node = node.next) {
    if (passed.has(node.val)) return true;
    passed.add(node.val);
  }
  return false;
}

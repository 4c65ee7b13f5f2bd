// Remembers every node that it passes.
import type { ListNode } from "@judge";

export function hasCycle(head: ListNode | null): boolean {
  const passed = new Set<ListNode>();
  for (let node = head; node !== null; node = node.next) {
    if (passed.has(node)) return true;
    passed.add(node);
  }
  return false;
}

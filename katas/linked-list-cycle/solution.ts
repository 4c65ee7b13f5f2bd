// A fast pointer reaches the end, or else catches a slow one in the cycle. O(n) time, O(1) space.
import type { ListNode } from "@judge";

export function hasCycle(head: ListNode | null): boolean {
  let slow = head;
  let fast = head;
  while (fast !== null && fast.next !== null) {
    slow = slow!.next;
    fast = fast.next.next;
    if (slow === fast) return true;
  }
  return false;
}

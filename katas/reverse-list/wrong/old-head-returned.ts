// WA: Only the old head comes back: return the new head, and save each link before you change it.
import type { ListNode } from "@judge";

export function solution(head: ListNode | null): ListNode | null {
  let previous: ListNode | null = null;
  let node = head;
  while (node) {
    const rest: ListNode | null = node.next;
    node.next = previous;
    previous = node;
    node = rest;
  }
  return head;
}

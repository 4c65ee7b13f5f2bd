// WA: The old tail is returned before its own link is turned round, so it comes back alone.
import type { ListNode } from "@judge";

export function solution(head: ListNode | null): ListNode | null {
  let previous: ListNode | null = null;
  while (head?.next) {
    const rest: ListNode = head.next;
    head.next = previous;
    previous = head;
    head = rest;
  }
  return head;
}

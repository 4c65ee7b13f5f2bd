// WA: The loop stops one node early, so the old tail never joins the reversed list.
import type { ListNode } from "@judge";

export function solution(head: ListNode | null): ListNode | null {
  let previous: ListNode | null = null;
  while (head?.next) {
    const rest: ListNode = head.next;
    head.next = previous;
    previous = head;
    head = rest;
  }
  return previous;
}

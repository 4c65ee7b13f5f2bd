// TLE: Walking to the tail for every node takes N^2 steps; turn each link round as you pass it.
import type { ListNode } from "@judge";

export function solution(head: ListNode | null): ListNode | null {
  let newHead: ListNode | null = null;
  while (head?.next) {
    let beforeTail = head;
    let tail = head.next;
    while (tail.next) {
      beforeTail = tail;
      tail = tail.next;
    }
    newHead ??= tail;
    tail.next = beforeTail;
    beforeTail.next = null;
  }
  return newHead ?? head;
}

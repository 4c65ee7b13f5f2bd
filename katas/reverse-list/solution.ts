// Move the nodes one at a time from the front of the list to the front of the reversed list.
// O(n) time, O(1) space.
import type { ListNode } from "@judge";

export function reverseList(head: ListNode | null): ListNode | null {
  let reversed: ListNode | null = null;
  let node = head;
  while (node !== null) {
    const rest: ListNode | null = node.next;
    node.next = reversed;
    reversed = node;
    node = rest;
  }
  return reversed;
}

export const solution = reverseList;

// Cuts the list in the middle, reverses the back half and weaves it in. O(n) time, O(1) space.
import type { ListNode } from "@judge";

export function reorderList(head: ListNode | null): void {
  let front = head!;
  let middle = front;
  for (let fast = front; fast.next?.next; fast = fast.next.next) middle = middle.next!;
  let back = reverse(middle.next);
  middle.next = null;
  while (back !== null) {
    const restOfBack: ListNode | null = back.next;
    back.next = front.next;
    front.next = back;
    front = back.next!;
    back = restOfBack;
  }
}

function reverse(node: ListNode | null): ListNode | null {
  let reversed: ListNode | null = null;
  while (node !== null) {
    const rest: ListNode | null = node.next;
    node.next = reversed;
    reversed = node;
    node = rest;
  }
  return reversed;
}

// TLE: Walking to the end of the list for every node that moves takes quadratic time.
import type { ListNode } from "@judge";

export function reorderList(head: ListNode | null): void {
  for (let front = head; front?.next?.next; front = front.next.next) {
    let beforeLast: ListNode = front;
    while (beforeLast.next!.next) beforeLast = beforeLast.next!;
    const last = beforeLast.next!;
    beforeLast.next = null;
    last.next = front.next;
    front.next = last;
  }
}

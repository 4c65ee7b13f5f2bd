// Counts the nodes, then reverses each full group where it stands. O(n) time, O(1) space.
import { ListNode } from "@judge";

export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  let remaining = 0;
  for (let node = head; node !== null; node = node.next) remaining++;
  const beforeHead = new ListNode();
  beforeHead.next = head;
  let beforeGroup = beforeHead;
  for (; remaining >= k; remaining -= k) {
    // The group's first node ends up last, as each node after it moves to the front.
    const groupTail = beforeGroup.next!;
    for (let placed = 1; placed < k; placed++) {
      const moved = groupTail.next!;
      groupTail.next = moved.next;
      moved.next = beforeGroup.next;
      beforeGroup.next = moved;
    }
    beforeGroup = groupTail;
  }
  return beforeHead.next;
}

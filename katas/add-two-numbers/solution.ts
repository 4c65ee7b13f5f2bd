// Adds column by column with a carry, as on paper. O(m + n) time, O(1) space besides the result.
import { ListNode } from "@judge";

export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  const beforeHead = new ListNode();
  let tail = beforeHead;
  let carry = 0;
  while (l1 !== null || l2 !== null || carry > 0) {
    const column = (l1?.val ?? 0) + (l2?.val ?? 0) + carry;
    carry = Math.floor(column / 10);
    tail.next = new ListNode(column % 10);
    tail = tail.next;
    l1 = l1?.next ?? null;
    l2 = l2?.next ?? null;
  }
  return beforeHead.next;
}

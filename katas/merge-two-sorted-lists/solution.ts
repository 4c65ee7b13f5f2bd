// Moves the smaller of the two front nodes to the end of the result. O(m + n) time, O(1) space.
import { ListNode } from "@judge";

export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  const beforeHead = new ListNode();
  let tail = beforeHead;
  while (list1 !== null && list2 !== null) {
    if (list1.val <= list2.val) {
      tail.next = list1;
      list1 = list1.next;
    } else {
      tail.next = list2;
      list2 = list2.next;
    }
    tail = tail.next;
  }
  tail.next = list1 ?? list2;
  return beforeHead.next;
}

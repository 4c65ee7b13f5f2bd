// Merges each half of the lists, then the two results. O(n log k) time, O(log k) space.
import { ListNode } from "@judge";

export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const mergeRange = (start: number, end: number): ListNode | null => {
    if (end - start === 1) return lists[start];
    const middle = Math.floor((start + end) / 2);
    return mergeTwo(mergeRange(start, middle), mergeRange(middle, end));
  };
  return lists.length === 0 ? null : mergeRange(0, lists.length);
}

function mergeTwo(first: ListNode | null, second: ListNode | null): ListNode | null {
  const beforeHead = new ListNode();
  let tail = beforeHead;
  while (first !== null && second !== null) {
    if (first.val <= second.val) {
      tail.next = first;
      first = first.next;
    } else {
      tail.next = second;
      second = second.next;
    }
    tail = tail.next;
  }
  tail.next = first ?? second;
  return beforeHead.next;
}

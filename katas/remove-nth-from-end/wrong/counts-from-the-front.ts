// WA: The nth node from the front is being removed, but n counts from the end.
import { type ListNode, listOf, listValues } from "@judge";

export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  return listOf(listValues(head).toSpliced(n - 1, 1));
}

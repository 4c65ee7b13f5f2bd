// Removes the value from an array, and builds a new list.
import { type ListNode, listOf, listValues } from "@judge";

export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  return listOf(listValues(head).toSpliced(-n, 1));
}

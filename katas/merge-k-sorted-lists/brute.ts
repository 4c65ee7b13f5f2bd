// Sorts all the values into a new list.
import { type ListNode, listOf, listValues } from "@judge";

export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  return listOf(lists.flatMap(listValues).sort((a, b) => a - b));
}

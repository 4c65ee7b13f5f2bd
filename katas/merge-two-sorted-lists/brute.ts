// Sorts all the values into a new list.
import { type ListNode, listOf, listValues } from "@judge";

export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  return listOf([...listValues(list1), ...listValues(list2)].sort((a, b) => a - b));
}

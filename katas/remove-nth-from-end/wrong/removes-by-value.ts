// WA: The first node with the right value is removed, which may be another node. Values can repeat.
import { type ListNode, listOf, listValues } from "@judge";

export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const values = listValues(head);
  return listOf(values.toSpliced(values.indexOf(values.at(-n)!), 1));
}

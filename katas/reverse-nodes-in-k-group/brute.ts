// Reverses slices of an array of the values, and builds a new list.
import { type ListNode, listOf, listValues } from "@judge";

export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  const values = listValues(head);
  const reordered: number[] = [];
  while (values.length >= k) reordered.push(...values.splice(0, k).reverse());
  return listOf([...reordered, ...values]);
}

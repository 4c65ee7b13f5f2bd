// Deals the values from alternate ends of an array back into the nodes.
import { type ListNode, listValues } from "@judge";

export function reorderList(head: ListNode | null): void {
  const values = listValues(head);
  for (let node = head; node !== null; node = node.next) {
    node.val = values.shift()!;
    values.reverse();
  }
}

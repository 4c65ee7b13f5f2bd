// Leave the links alone, and write the values back in the opposite order.
import type { ListNode } from "@judge";

export function solution(head: ListNode | null): ListNode | null {
  const values: number[] = [];
  for (let node = head; node; node = node.next) values.push(node.value);
  for (let node = head; node; node = node.next) node.value = values.pop()!;
  return head;
}

// Turns both lists into big integers, and their sum back into a list.
import { type ListNode, listOf, listValues } from "@judge";

export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  const [first, second] = [l1, l2].map((list) => BigInt(listValues(list).reverse().join("")));
  return listOf([...String(first + second)].reverse().map(Number));
}

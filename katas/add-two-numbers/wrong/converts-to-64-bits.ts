// WA: The lists are turned into 64-bit integers, which cannot hold numbers of up to 100 digits.
import { type ListNode, listOf, listValues } from "@judge";

export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  const [first, second] = [l1, l2].map((list) => BigInt(listValues(list).reverse().join("")));
  return listOf([...String(BigInt.asUintN(64, first + second))].reverse().map(Number));
}

/**
 * What a case's fields hold. A linked list is the list of its values, and a tree is its level order
 * with `null` for a gap. An integer is a `bigint` only where a number could not hold it.
 */
export type Value = null | boolean | number | bigint | string | Value[];

/** Something of a function's that is no `Value`, as its own language prints it. */
export class Spelled {
  constructor(readonly kind: "number" | "nothing" | "other", readonly text: string) {}
}

/** What a function gave back, which need not be of the type that was asked for. */
export type Returned = null | boolean | number | bigint | string | Spelled | Returned[];

/** Numbers and strings by value, and lists by their first difference. */
export function valueOrder(a: Value, b: Value): number {
  if (!Array.isArray(a) || !Array.isArray(b)) return a! < b! ? -1 : a! > b! ? 1 : 0;
  for (let at = 0; at < a.length && at < b.length; at++) {
    const order = valueOrder(a[at], b[at]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** `value` with its outer `levels` of lists sorted. */
export function sortedTo(levels: number, value: Value): Value {
  if (levels === 0 || !Array.isArray(value)) return value;
  return value.map((item) => sortedTo(levels - 1, item)).sort(valueOrder);
}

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

/** How a C function's parameters stand for the customary arguments, and for the result's sizes. */
import { innermost, nodeKindOf, type Parameter, type ValueType } from "../../signature/contract.ts";
import type { Routine, Variable } from "./declarations.ts";
import { holdsNode } from "./node_classes.ts";
import { holdsScalar, writtenType } from "./written_type.ts";

export interface Slot extends Variable {
  /** `columns` is one length for every row, and `counts` is a length for each. */
  role: "value" | "count" | "counts" | "columns" | "returnCount" | "returnCounts";
  /** The number of the argument that it is about. */
  argument: number;
}

export const SIZE_NAME = /size|len|count|^(num_?)?(row|col)|^[nm]$|^$/i;

/** How many lists deep a type is. */
export function rankOf(type: ValueType | undefined): number {
  return type?.kind === "list" ? 1 + rankOf(type.of) : 0;
}

export function isText(type: ValueType): boolean {
  return /^(string|line)$/.test(innermost(type));
}

function holds(text: string, type: ValueType): boolean {
  const written = writtenType(text);
  const nodes = nodeKindOf(type);
  const pointers = rankOf(type) + (nodes || isText(type) ? 1 : 0);
  if (written.pointers !== pointers || text.includes("[")) return false;
  if (nodes) return holdsNode(written, nodes);
  return holdsScalar(written, isText(type) ? "char" : innermost(type));
}

export function isInteger({ type }: Variable, pointers: number): boolean {
  const written = writtenType(type);
  return written.scalar === "integer" && written.pointers === pointers;
}

/** The sizes that may follow an argument, the customary ones first. */
function sizesOf(type: ValueType): Slot["role"][][] {
  const rank = rankOf(type);
  if (rank === 0) return isText(type) ? [[], ["count"]] : [[]];
  if (rank === 1 && isText(type)) return [["count"], ["count", "counts"]];
  if (rank === 1) return innermost(type) === "char" ? [["count"], []] : [["count"]];
  return [["count", "counts"], ["count", "columns"], ["count"]];
}

/** A slot for each of `variables`, if they can take the `parameters`. */
function slotsOf(variables: Variable[], parameters: Parameter[]): Slot[] | undefined {
  const from = ([first, ...rest]: Variable[], argument: number): Slot[] | undefined => {
    if (argument === parameters.length) return resultSlots(first ? [first, ...rest] : []);
    const { type } = parameters[argument];
    if (!first || !holds(first.type, type)) return undefined;
    for (const [choice, roles] of sizesOf(type).entries()) {
      const sizes = rest.slice(0, roles.length).map((each, at) => ({
        ...each,
        role: roles[at],
        argument,
      }));
      const areSizes = sizes.length === roles.length &&
        sizes.every((size) =>
          isInteger(size, size.role === "counts" ? 1 : 0) && !/^ret/i.test(size.name) &&
          (size.role !== "counts" || /^(int|int32_t)$/.test(writtenType(size.type).name)) &&
          (choice === 0 || rankOf(type) > 0 || SIZE_NAME.test(size.name))
        );
      const later = areSizes && from(rest.slice(roles.length), argument + 1);
      if (later) return [{ ...first, role: "value", argument }, ...sizes, ...later];
    }
  };
  return from(variables, 0);
}

function resultSlots(variables: Variable[]): Slot[] | undefined {
  const slots = variables.map((each): Slot => ({
    ...each,
    role: isInteger(each, 2) ? "returnCounts" : "returnCount",
    argument: -1,
  }));
  const counts = slots.filter((slot) => isInteger(slot, 1)).length;
  const areSizes = slots.length === 0 ||
    (counts === 1 && slots.length <= 2 && slots.every((s) => isInteger(s, 1) || isInteger(s, 2)));
  return areSizes ? slots : undefined;
}

/** The slots of a function that gives its result's sizes only if it returns an array. */
export function bindingOf(
  { parameters: variables, returns, owner }: Routine,
  parameters: Parameter[],
): Slot[] | undefined {
  const slots = slotsOf(variables.slice(owner ? 1 : 0), parameters);
  const sizes = slots?.filter(({ argument }) => argument < 0).length ?? 0;
  return sizes <= writtenType(returns).pointers ? slots : undefined;
}

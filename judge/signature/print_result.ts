import { type ListNode, listValues, type TreeNode, treeValues } from "../library/nodes.ts";
import { separatorFor, type Type } from "./signature.ts";

/**
 * A function's result as text, without the last line end. A result of another shape than `type` is
 * printed as it is, so that the comparison shows what came back.
 */
export function printResult(value: unknown, type: Type): string {
  const isObject = typeof value === "object" && value !== null;
  if (type.kind === "linked" || type.kind === "tree") {
    if (value === null || value === undefined) return "";
    if (isObject && "value" in value) {
      const values = type.kind === "linked"
        ? listValues(value as ListNode)
        : treeValues(value as TreeNode);
      return values.map(String).join(" ");
    }
  }
  if (!isObject || !(Symbol.iterator in value)) return String(value);
  const item: Type = type.kind === "list" ? type.of : { kind: "string" };
  return Array.from(value as Iterable<unknown>, (each) => printResult(each, item))
    .join(separatorFor(item));
}

import { type ListNode, listValues, type TreeNode, treeValues } from "../library/nodes.ts";
import { separatorFor, type Type } from "./signature.ts";

/** A list on one line, a list with a line for each item, or anything else. */
export type Shape = "list" | "rows" | "text";

export interface PrintedResult {
  shape: Shape;
  /** Without the last line end. */
  text: string;
}

/**
 * A function's result as text. A result of another shape than `type` is printed as it is, so that
 * the comparison shows what came back.
 */
export function printResult(value: unknown, type: Type): PrintedResult {
  const isObject = typeof value === "object" && value !== null;
  if (type.kind === "linked" || type.kind === "tree") {
    if (value === null || value === undefined) return { shape: "list", text: "" };
    if (isObject && "value" in value) {
      const values = type.kind === "linked"
        ? listValues(value as ListNode)
        : treeValues(value as TreeNode);
      return { shape: "list", text: values.map(String).join(" ") };
    }
  }
  if (!isObject || !(Symbol.iterator in value)) return { shape: "text", text: String(value) };
  const itemType: Type = type.kind === "list" ? type.of : { kind: "string" };
  let separator = separatorFor(itemType);
  const items = Array.from(value as Iterable<unknown>, (item) => {
    if (typeof item === "number") return item;
    const { shape, text } = printResult(item, itemType);
    if (shape !== "text") separator = "\n";
    return text;
  });
  return { shape: separator === "\n" ? "rows" : "list", text: items.join(separator) };
}

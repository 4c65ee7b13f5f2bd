import { isNodeKind } from "./node_shapes.ts";
import { separatorFor, type Type } from "./signature.ts";
import { type Returned, Spelled } from "./value.ts";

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
export function printResult(value: Returned, type: Type): PrintedResult {
  if (value instanceof Spelled) {
    if (value.kind === "nothing" && isNodeKind(type.kind)) return { shape: "list", text: "" };
    // A language may spell a whole number as 3.0.
    const isWhole = value.kind === "number" && /^(int|long)$/.test(type.kind) &&
      /[.e]/.test(value.text) && Number.isInteger(Number(value.text));
    return { shape: "text", text: isWhole ? String(BigInt(Number(value.text))) : value.text };
  }
  if (!Array.isArray(value)) return { shape: "text", text: String(value) };
  const itemType: Type = type.kind === "list" ? type.of : { kind: "string" };
  let separator = separatorFor(itemType);
  const items = value.every((item) => typeof item === "number") ? value : value.map((item) => {
    if (typeof item === "number") return item;
    const { shape, text } = printResult(item, itemType);
    if (shape !== "text") separator = "\n";
    return text;
  });
  return { shape: separator === "\n" ? "rows" : "list", text: items.join(separator) };
}

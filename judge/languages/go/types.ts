/** Go's types: the customary one for a value, and what one that the attempt wrote can hold. */
import { type NodeKind, nodeKindOf, type ValueType } from "../../signature/contract.ts";
import { NODE_CLASSES, type WrittenParameter, type WrittenType } from "../common/written_type.ts";

const SCALARS: Record<string, string> = {
  int: "int",
  long: "int64",
  bits: "uint32",
  float: "float64",
  bool: "bool",
  string: "string",
  line: "string",
  char: "byte",
};

const LINKS = {
  linked: "Next *ListNode",
  tree: "Left, Right *TreeNode",
  graph: "Neighbors []*Node",
  random: "Next, Random *Node",
};

const KINDS = [
  [/^(byte|rune|uint8|int32)$/, "code"],
  [/^u?int(8|16|32|64)?$/, "integer"],
  [/^float(32|64)$/, "float"],
  [/^bool$/, "bool"],
  [/^string$/, "string"],
] as const;

const MAX_DEPTH = 12;

export function typeOf(type: ValueType): string {
  if (type.kind === "list") return `[]${typeOf(type.of)}`;
  return SCALARS[type.kind] ?? `*${NODE_CLASSES[nodeKindOf(type)!]}`;
}

export function nodeDefinition(kind: NodeKind): string {
  return `type ${NODE_CLASSES[kind]} struct { Val int; ${LINKS[kind]} }`;
}

/** `named` has the attempt's own types. */
export function writtenAs(texts: string[], named: Map<string, string>): WrittenParameter[] {
  const parse = (text: string, depth: number): WrittenType => {
    if (depth > MAX_DEPTH) return { kind: "other" };
    const list = text.match(/^\[\s*\w*\s*\]\s*/)?.[0];
    if (list) return { kind: "list", of: parse(text.slice(list.length), depth + 1) };
    if (named.has(text)) return parse(named.get(text)!, depth + 1);
    const name = text.match(/^\*\s*(\w+)$/)?.[1] ?? "";
    if (named.get(name)?.startsWith("struct") ?? /^(List|Tree)?Node$/.test(name)) {
      return { kind: "nodes", name };
    }
    return { kind: KINDS.find(([pattern]) => pattern.test(text))?.[1] ?? "other" };
  };
  return texts.map((text) => ({ text, type: parse(text, 0) }));
}

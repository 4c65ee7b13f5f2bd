/** Rust's types: the customary one for a value, and what one that the attempt wrote can hold. */
import { type NodeKind, nodeKindOf, type ValueType } from "../../signature/contract.ts";
import { NODE_CLASSES, type WrittenParameter, type WrittenType } from "../common/written_type.ts";
import type { Outline } from "./outline.ts";

/** What leads to a node. A `raw` pointer lets a list have a cycle. */
export type Pointer = "box" | "shared" | "raw";

export const LINKS: Record<NodeKind, string[]> = {
  linked: ["next"],
  tree: ["left", "right"],
  random: ["next", "random"],
  graph: ["neighbors"],
};

const SCALARS: Record<string, string> = {
  int: "i32",
  long: "i64",
  bits: "u32",
  float: "f64",
  bool: "bool",
  string: "String",
  line: "String",
  char: "char",
};

const KINDS = [
  [/^u8$/, "code"],
  [/^[iu](8|16|32|64|128|size)$/, "integer"],
  [/^f(32|64)$/, "float"],
  [/^bool$/, "bool"],
  [/^char$/, "char"],
  [/^(String|str)$/, "string"],
] as const;

const MAX_DEPTH = 12;

export function customaryPointer(kind: NodeKind, hasCycle?: boolean): Pointer {
  return kind !== "linked" ? "shared" : hasCycle ? "raw" : "box";
}

export function pointerTo(name: string, pointer: Pointer): string {
  return { box: `Box<${name}>`, shared: `Rc<RefCell<${name}>>`, raw: `*mut ${name}` }[pointer];
}

function linkTo(name: string, pointer: Pointer): string {
  return pointer === "raw" ? pointerTo(name, pointer) : `Option<${pointerTo(name, pointer)}>`;
}

export function typeOf(type: ValueType, hasCycle?: boolean): string {
  if (type.kind === "list") return `Vec<${typeOf(type.of, hasCycle)}>`;
  const kind = nodeKindOf(type);
  return kind ? linkTo(NODE_CLASSES[kind], customaryPointer(kind, hasCycle)) : SCALARS[type.kind];
}

/** The fields of the judge's own node type. */
export function nodeFields(kind: NodeKind, pointer: Pointer): string[] {
  const name = NODE_CLASSES[kind];
  const link = kind === "graph" ? `Vec<${pointerTo(name, pointer)}>` : linkTo(name, pointer);
  return ["val: i32", ...LINKS[kind].map((field) => `${field}: ${link}`)].map((f) => `pub ${f}`);
}

/** Nodes are named with their pointer, as in `box ListNode`. */
export function writtenAs(texts: string[], { aliases }: Outline): WrittenParameter[] {
  const parse = (text: string, depth: number): WrittenType => {
    const bare = text.replace(/^& ?(mut )?/, "").replace(/\b\w+::/g, "")
      .replace(/(?<!\*mut) /g, "").replaceAll(",>", ">");
    if (depth > MAX_DEPTH) return { kind: "other" };
    if (aliases.has(bare)) return parse(aliases.get(bare)!, depth + 1);
    const item = bare.match(/^Vec(?:Deque)?<(.+)>$|^\[(.+);\w+\]$|^\[(.+)\]$/)?.findLast(Boolean);
    if (item) return { kind: "list", of: parse(item, depth + 1) };
    const optional = bare.match(/^Option<(.+)>$/)?.[1];
    const inner = optional && parse(optional, depth + 1);
    if (inner) return inner.kind === "nodes" ? inner : { kind: "other" };
    const [, box, shared, raw] = bare.match(/^Box<(\w+)>$|^Rc<RefCell<(\w+)>>$|^\*mut (\w+)$/) ??
      [];
    const name = box ? `box ${box}` : shared ? `shared ${shared}` : raw && `raw ${raw}`;
    if (name) return { kind: "nodes", name };
    return { kind: KINDS.find(([pattern]) => pattern.test(bare))?.[1] ?? "other" };
  };
  return texts.map((text) => ({ text, type: parse(text, 0) }));
}

import type { Scalar, Type } from "../../signature/signature.ts";

/** Spells types, given a language's scalars and how it holds a list's items or refers to a node. */
export function typeSpeller(
  scalars: Record<Exclude<Scalar, "line">, string>,
  { list, node }: Record<"list" | "node", (inner: string) => string>,
): (type: Type) => string {
  const nodes = { linked: node("ListNode"), tree: node("TreeNode") };
  const names = { ...scalars, line: scalars.string, ...nodes };
  const spell = (type: Type): string =>
    type.kind === "list" ? list(spell(type.of)) : names[type.kind];
  return spell;
}

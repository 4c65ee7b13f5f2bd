import { type Contract, type NodeKind, nodeKindsIn } from "../../signature/contract.ts";

/** The source of each type that needs no import: the nodes by their kind, and others by name. */
export type CustomaryTypes = Record<NodeKind, string> & Record<string, string>;

export const NODE_CLASSES: Record<NodeKind, string> = {
  linked: "ListNode",
  tree: "TreeNode",
  graph: "Node",
  random: "Node",
};

/** Those of `types` that the kata or the `code` calls for, less the user's `own`. */
export function suppliedTypes(
  types: CustomaryTypes,
  { code, contract, own }: { code: string; contract: Contract; own: string[] },
): string[] {
  const kinds: string[] = nodeKindsIn(contract);
  return Object.entries(types).flatMap(([key, source]) => {
    const name = NODE_CLASSES[key as NodeKind] ?? key;
    // Only the kata can say which Node is meant.
    const isNamed = name !== "Node" && new RegExp(`\\b${name}\\b`).test(code);
    return (kinds.includes(key) || isNamed) && !own.includes(name) ? [source] : [];
  });
}

import type { NodeKind } from "../../signature/contract.ts";

/** The customary class for each kind of nodes. */
export const NODE_NAMES: Record<NodeKind, string> = {
  linked: "ListNode",
  tree: "TreeNode",
  random: "Node",
  graph: "Node",
};

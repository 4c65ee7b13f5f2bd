import type { NodeKind } from "../../signature/contract.ts";
import { NODE_NAMES } from "../common/node_names.ts";

export const NODE_FIELDS: Record<NodeKind, string> = {
  linked: "public int val; public ListNode next;",
  tree: "public int val; public TreeNode left, right;",
  random: "public int val; public Node next, random;",
  graph: "public int val; public IList<Node> neighbors;",
};

const CONSTRUCTORS: Record<NodeKind, string> = {
  linked: "(int val = 0, ListNode next = null) { this.val = val; this.next = next; }",
  tree: "(int val = 0, TreeNode left = null, TreeNode right = null) " +
    "{ this.val = val; this.left = left; this.right = right; }",
  random: "(int _val, Node _next = null, Node _random = null) " +
    "{ val = _val; next = _next; random = _random; }",
  graph: "(int _val = 0, IList<Node> _neighbors = null) " +
    "{ val = _val; neighbors = _neighbors ?? new List<Node>(); }",
};

export function nodeClass(kind: NodeKind): string {
  const name = NODE_NAMES[kind];
  // The host makes nodes fastest by a constructor with no parameters.
  const plain = `public ${name}() : this(0) {}`;
  return `public class ${name} { ${NODE_FIELDS[kind]} ${plain} public ${name}${
    CONSTRUCTORS[kind]
  } }`;
}

import type { CustomaryTypes } from "../java/supplied_types.ts";

export const CUSTOMARY_TYPES: CustomaryTypes = {
  linked: "class ListNode(var `val`: Int = 0, var next: ListNode? = null)",
  tree:
    "class TreeNode(var `val`: Int = 0, var left: TreeNode? = null, var right: TreeNode? = null)",
  graph: "class Node(var `val`: Int = 0, var neighbors: ArrayList<Node?> = ArrayList())",
  random: "class Node(var `val`: Int = 0, var next: Node? = null, var random: Node? = null)",
  Interval: "class Interval(var start: Int, var end: Int)",
};

/** Java's words, for its starters. */

export const TYPES = {
  int: "int",
  long: "long",
  float: "double",
  bool: "boolean",
  string: "String",
  line: "String",
  char: "char",
  linked: "ListNode",
  tree: "TreeNode",
  node: "TreeNode",
  graph: "Node",
  random: "Node",
  bits: "int",
};
export const BOXES: Record<string, string> = {
  int: "Integer",
  long: "Long",
  double: "Double",
  boolean: "Boolean",
  char: "Character",
};

export const KEYWORDS =
  `abstract assert boolean break byte case catch char class const continue default do double
  else enum extends false final finally float for goto if implements import instanceof int interface
  long native new null package private protected public return short static super switch
  synchronized this throw throws transient true try void volatile while`;

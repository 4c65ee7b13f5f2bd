import type { Signature, Type } from "../../signature/signature.ts";
import { freeName, layOut, nodeTypes } from "../common/dialect.ts";
import { header, nothingOf, typesIn } from "../common/function_starter.ts";
import type { Starter } from "../language.ts";

const RESERVED = `and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return stdin try while
  with yield`;

const TYPES = {
  int: "int",
  long: "int",
  float: "float",
  bool: "bool",
  string: "str",
  line: "str",
  char: "str",
  linked: "ListNode | None",
  tree: "TreeNode | None",
};

const NODES = {
  linked: `
class ListNode:
    def __init__(self, value: int = 0, next: ListNode | None = None):
        self.value, self.next = value, next`,
  tree: `
class TreeNode:
    def __init__(self, value: int = 0, left: TreeNode | None = None, right: TreeNode | None = None):
        self.value, self.left, self.right = value, left, right`,
};

const PLAIN = `import sys


def main() -> None:
    first_line = sys.stdin.readline().split()
    # Read on, and print the answer.


main()`;

export const starter: Starter = { comment: "#", typed, plain: PLAIN };

function typed(signature: Signature): string {
  const typeOf = (type: Type): string =>
    type.kind === "list" ? `list[${typeOf(type.of)}]` : TYPES[type.kind];
  const parameters = signature.parameters.map(({ name, type }) =>
    `${freeName(name, RESERVED)}: ${typeOf(type)}`
  );
  const nodes = nodeTypes(NODES, typesIn(signature));
  return layOut([
    ...nodes.length > 0
      ? ["from __future__ import annotations", "", "", ...nodes.map((part) => part || "\n")]
      : [],
    ...header(["def solution", ` -> ${typeOf(signature.returns)}:`], parameters),
    [`return ${nothingOf(signature.returns, { no: "False", none: "None" })}`],
  ], "    ");
}

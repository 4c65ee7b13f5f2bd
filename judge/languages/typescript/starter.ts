/** Starters for the languages whose functions the judge calls itself. */
import { layersOf, type Signature, type Type } from "../../signature/signature.ts";
import { camelCased, type Code, freeName, layOut, nodeTypes } from "../common/dialect.ts";

const SCRIPT_RESERVED =
  `arguments await break case catch class const continue debugger default delete
  do else enum eval export extends false finally for function if implements import in instanceof
  interface let new null package private protected public require return static stdin super switch
  this throw true try typeof var void while with yield`;

const PYTHON_RESERVED = `and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return stdin try while
  with yield`;

const PYTHON_TYPES = {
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

const SCRIPT_TYPES = {
  int: "number",
  long: "number",
  float: "number",
  bool: "boolean",
  string: "string",
  line: "string",
  char: "string",
  linked: "ListNode | null",
  tree: "TreeNode | null",
};

const PYTHON_NODES = {
  linked: `
class ListNode:
    def __init__(self, value: int = 0, next: ListNode | None = None):
        self.value, self.next = value, next`,
  tree: `
class TreeNode:
    def __init__(self, value: int = 0, left: TreeNode | None = None, right: TreeNode | None = None):
        self.value, self.left, self.right = value, left, right`,
};

const NODE_SHAPES = {
  linked: "{ value: number; next: ListNode | null }",
  tree: "{ value: number; left: TreeNode | null; right: TreeNode | null }",
};

function typesIn({ parameters, returns }: Signature): Type[] {
  return [...parameters.map(({ type }) => type), returns].flatMap(layersOf);
}

function nothingOf({ kind }: Type, { no, none }: { no: string; none: string }): string {
  if (kind === "list") return "[]";
  if (kind === "linked" || kind === "tree") return none;
  return kind === "bool" ? no : SCRIPT_TYPES[kind] === "string" ? '""' : "0";
}

/** `head(a, b)tail`, with a line for each parameter if it would be too long. */
function header([head, tail]: [string, string], parameters: string[]): Code {
  const oneLine = `${head}(${parameters.join(", ")})${tail}`;
  return oneLine.length <= 100
    ? [oneLine]
    : [`${head}(`, parameters.map((each) => `${each},`), `)${tail}`];
}

export function pythonStarter(signature: Signature): string {
  const typeOf = (type: Type): string =>
    type.kind === "list" ? `list[${typeOf(type.of)}]` : PYTHON_TYPES[type.kind];
  const parameters = signature.parameters.map(({ name, type }) =>
    `${freeName(name, PYTHON_RESERVED)}: ${typeOf(type)}`
  );
  const nodes = nodeTypes(PYTHON_NODES, typesIn(signature));
  return layOut([
    ...nodes.length > 0
      ? ["from __future__ import annotations", "", "", ...nodes.map((part) => part || "\n")]
      : [],
    ...header(["def solution", ` -> ${typeOf(signature.returns)}:`], parameters),
    [`return ${nothingOf(signature.returns, { no: "False", none: "None" })}`],
  ], "    ");
}

function scriptType(type: Type): string {
  if (type.kind !== "list") return SCRIPT_TYPES[type.kind];
  return type.of.kind === "linked" || type.of.kind === "tree"
    ? `(${scriptType(type.of)})[]`
    : `${scriptType(type.of)}[]`;
}

function scriptParameters({ parameters }: Signature): [name: string, type: string][] {
  return parameters.map((
    { name, type },
  ) => [freeName(camelCased(name), SCRIPT_RESERVED), scriptType(type)]);
}

function scriptBody({ returns }: Signature): Code {
  return [[`return ${nothingOf(returns, { no: "false", none: "null" })};`], "}"];
}

export function typeScriptStarter(signature: Signature): string {
  const nodes = {
    linked: `type ListNode = ${NODE_SHAPES.linked};`,
    tree: `type TreeNode = ${NODE_SHAPES.tree};`,
  };
  const parameters = scriptParameters(signature).map(([name, type]) => `${name}: ${type}`);
  return layOut([
    ...nodeTypes(nodes, typesIn(signature)),
    ...header(["export function solution", `: ${scriptType(signature.returns)} {`], parameters),
    ...scriptBody(signature),
  ], "  ");
}

export function javaScriptStarter(signature: Signature): string {
  const nodes = {
    linked: `/** @typedef {${NODE_SHAPES.linked}} ListNode */`,
    tree: `/** @typedef {${NODE_SHAPES.tree}} TreeNode */`,
  };
  const parameters = scriptParameters(signature);
  return layOut([
    ...nodeTypes(nodes, typesIn(signature)),
    "/**",
    ...parameters.map(([name, type]) => ` * @param {${type}} ${name}`),
    ` * @returns {${scriptType(signature.returns)}}`,
    " */",
    ...header(["function solution", " {"], parameters.map(([name]) => name)),
    ...scriptBody(signature),
  ], "  ");
}

export const PLAIN_PYTHON = `import sys


def main() -> None:
    first_line = sys.stdin.readline().split()
    # Read on, and print the answer.


main()`;

export const PLAIN_SCRIPT = `import { createInterface } from "node:readline";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const nextLine = async () => String((await lines.next()).value ?? "");

const firstLine = (await nextLine()).split(" ");
// Read on, and print the answer with console.log.`;

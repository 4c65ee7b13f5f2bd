import type { Signature, Type } from "../../signature/signature.ts";
import { camelCased, type Code, freeName, layOut, nodeTypes } from "../common/dialect.ts";
import { header, nothingOf, typesIn } from "../common/function_starter.ts";
import type { Starter } from "../language.ts";

const RESERVED = `arguments await break case catch class const continue debugger default delete
  do else enum eval export extends false finally for function if implements import in instanceof
  interface let new null package private protected public require return static stdin super switch
  this throw true try typeof var void while with yield`;

const TYPES = {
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

export const NODE_SHAPES = {
  linked: "{ value: number; next: ListNode | null }",
  tree: "{ value: number; left: TreeNode | null; right: TreeNode | null }",
};

const PLAIN = `import { createInterface } from "node:readline";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const nextLine = async () => String((await lines.next()).value ?? "");

const firstLine = (await nextLine()).split(" ");
// Read on, and print the answer with console.log.`;

export const starter: Starter = { comment: "//", typed, plain: PLAIN };

export function scriptType(type: Type): string {
  if (type.kind !== "list") return TYPES[type.kind];
  return type.of.kind === "linked" || type.of.kind === "tree"
    ? `(${scriptType(type.of)})[]`
    : `${scriptType(type.of)}[]`;
}

export function scriptParameters({ parameters }: Signature): [name: string, type: string][] {
  return parameters.map((
    { name, type },
  ) => [freeName(camelCased(name), RESERVED), scriptType(type)]);
}

export function scriptBody({ returns }: Signature): Code {
  return [[`return ${nothingOf(returns, { no: "false", none: "null" })};`], "}"];
}

function typed(signature: Signature): string {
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

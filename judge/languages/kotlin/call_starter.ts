import {
  type Contract,
  type Method,
  type NodeKind,
  nodeKindOf,
  nodeKindsIn,
  type Parameter,
  type ValueType,
} from "../../signature/contract.ts";
import { camelCased, type Code, freeName, layOut } from "../common/dialect.ts";
import { NODE_CLASSES } from "../java/supplied_types.ts";

const NODE_NOTES: Record<NodeKind, string> = {
  linked: "class ListNode(var `val`: Int) { var next: ListNode? }",
  tree: "class TreeNode(var `val`: Int) { var left: TreeNode?; var right: TreeNode? }",
  graph: "class Node(var `val`: Int) { var neighbors: MutableList<Node> }",
  random: "class Node(var `val`: Int) { var next: Node?; var random: Node? }",
};

const KEYWORDS = `as break class continue do else false for fun if in interface is null object
  package return super this throw true try typealias typeof val var when while`;
/** Each type, and its empty value. */
const SCALARS: Record<string, [string, string]> = {
  int: ["Int", "0"],
  bits: ["Int", "0"],
  long: ["Long", "0"],
  float: ["Double", "0.0"],
  bool: ["Boolean", "false"],
  char: ["Char", "' '"],
  string: ["String", '""'],
  line: ["String", '""'],
};

export function callStarter(contract: Contract): string {
  const { kind, className, parameters, methods } = contract;
  return layOut([
    ...nodeKindsIn(contract).map((kind) => `// Given: ${NODE_NOTES[kind]}`),
    `class ${className}${kind === "design" ? `(${listOf(parameters)})` : ""} {`,
    methods.flatMap((method, at) => at ? ["", ...functionOf(method)] : functionOf(method)),
    "}",
  ], "    ");
}

function functionOf({ name, parameters, returns }: Method): Code {
  const heading = `fun ${name}(${listOf(parameters)})`;
  if (!returns) return [`${heading} {`, "}"];
  const [type, nothing] = spellingOf(returns);
  return [`${heading}: ${type} {`, [`return ${nothing}`], "}"];
}

function listOf(parameters: Parameter[]): string {
  return parameters.map(({ name, type }) => {
    const spelled = camelCased(name);
    return `${spelled === "val" ? "`val`" : freeName(spelled, KEYWORDS)}: ${spellingOf(type)[0]}`;
  }).join(", ");
}

function spellingOf(type: ValueType): [type: string, nothing: string] {
  if (type.kind !== "list") {
    return SCALARS[type.kind] ?? [`${NODE_CLASSES[nodeKindOf(type)!]}?`, "null"];
  }
  const [item] = spellingOf(type.of);
  if (type.isList) return [`List<${item}>`, "listOf()"];
  return type.of.kind in SCALARS && item !== "String"
    ? [`${item}Array`, `${item.toLowerCase()}ArrayOf()`]
    : [`Array<${item}>`, "arrayOf()"];
}

import {
  type Contract,
  type Method,
  type NodeKind,
  nodeKindsIn,
  type Parameter,
  type ValueType,
} from "../../signature/contract.ts";
import { camelCased, type Code, freeName, layOut } from "../common/dialect.ts";
import { BOXES, KEYWORDS, TYPES } from "./spelling.ts";

const NODE_NOTES: Record<NodeKind, string> = {
  linked: "class ListNode { int val; ListNode next; ListNode(int val, ListNode next) }",
  tree: "class TreeNode { int val; TreeNode left, right; TreeNode(int val) }",
  graph: "class Node { int val; List<Node> neighbors; Node(int val) }",
  random: "class Node { int val; Node next, random; Node(int val) }",
};

export function callStarter(contract: Contract): string {
  const { kind, className, parameters, methods } = contract;
  const constructor = [`public ${className}(${listOf(parameters)}) {`, "}"];
  const members = [...kind === "design" ? [constructor] : [], ...methods.map(methodOf)];
  return layOut([
    ...nodeKindsIn(contract).map((kind) => `// Given: ${NODE_NOTES[kind]}`),
    `class ${className} {`,
    members.flatMap((member, at) => at ? ["", ...member] : member),
    "}",
  ], "    ");
}

function methodOf({ name, parameters, returns }: Method): Code {
  return [
    `public ${returns ? typeOf(returns) : "void"} ${name}(${listOf(parameters)}) {`,
    ...returns ? [[`return ${nothingOf(returns)};`]] : [],
    "}",
  ];
}

function listOf(parameters: Parameter[]): string {
  return parameters.map(({ name, type }) =>
    `${typeOf(type)} ${freeName(camelCased(name), KEYWORDS)}`
  ).join(", ");
}

function typeOf(type: ValueType): string {
  if (type.kind !== "list") return TYPES[type.kind];
  const item = typeOf(type.of);
  return type.isList ? `List<${BOXES[item] ?? item}>` : `${item}[]`;
}

function nothingOf(type: ValueType): string {
  const written = typeOf(type);
  if (written.endsWith(">")) return "new ArrayList<>()";
  if (written.endsWith("]")) return `new ${written.replace(/<.*>/, "").replace("[]", "[0]")}`;
  if (written.endsWith("Node")) return "null";
  return { boolean: "false", String: '""', char: "' '" }[written] ?? "0";
}

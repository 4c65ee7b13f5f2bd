import {
  type Contract,
  type Method,
  type NodeKind,
  nodeKindsIn,
  type ValueType,
} from "../../signature/contract.ts";
import { type Code, freeName, layOut } from "../common/dialect.ts";
import { header } from "../common/function_starter.ts";

const RESERVED = `and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return self stdin try
  while with yield`;

const TYPES = {
  int: "int",
  long: "int",
  bits: "int",
  float: "float",
  bool: "bool",
  string: "str",
  line: "str",
  char: "str",
  linked: "Optional[ListNode]",
  tree: "Optional[TreeNode]",
  node: "Optional[TreeNode]",
  graph: "Optional[Node]",
  random: "Optional[Node]",
};
const NOTHING: Record<string, string> = { int: "0", float: "0.0", bool: "False", str: '""' };
const NODES: Record<NodeKind, string> = {
  linked: "ListNode(val, next)",
  tree: "TreeNode(val, left, right)",
  graph: "Node(val, neighbors)",
  random: "Node(val, next, random)",
};

export function callStarter(contract: Contract): string {
  const { kind, className, parameters, methods } = contract;
  const isBare = kind === "function" && methods[0].name === "solution";
  const define = ({ name, parameters, returns }: Method): Code => {
    const names = parameters.map(({ name }) => freeName(name, RESERVED));
    const typed = parameters.map(({ type }, at) => `${names[at]}: ${typeOf(type)}`);
    const result = ` -> ${returns ? typeOf(returns) : "None"}:`;
    const changed = names[contract.changes ?? -1];
    return [
      ...header([`def ${name}`, result], isBare ? typed : ["self", ...typed]),
      ...changed ? [[`# Change ${changed} in place.`]] : [],
      [returns ? `return ${nothingOf(returns)}` : "pass"],
    ];
  };
  const members = kind === "design" ? [{ name: "__init__", parameters }, ...methods] : methods;
  const code = members.flatMap((member) => ["", ...define(member)]).slice(1);
  const nodes = nodeKindsIn(contract)
    .map((kind) => `# ${NODES[kind]} is defined for you, with fields of those names.`);
  return layOut([...nodes, ...isBare ? code : [`class ${className}:`, code]], "    ");
}

function typeOf(type: ValueType): string {
  return type.kind === "list" ? `list[${typeOf(type.of)}]` : TYPES[type.kind];
}

function nothingOf(type: ValueType): string {
  return type.kind === "list" ? "[]" : NOTHING[typeOf(type)] ?? "None";
}

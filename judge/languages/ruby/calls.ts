import {
  type Contract,
  type Method,
  type NodeKind,
  nodeKindsIn,
  type Parameter,
  type ValueType,
} from "../../signature/contract.ts";
import { type Code, freeName, layOut } from "../common/dialect.ts";
import { NODE_NAMES } from "../common/node_names.ts";
import { snakeCased } from "../common/spelling.ts";
import type { Calls } from "../language.ts";
import { scan } from "./scan.ts";

const KEYWORDS = `alias and begin break case class def do else elsif end ensure false for if in
  module next nil not or redo rescue retry return self super then true undef unless until when while
  yield`;
const TYPES: Record<Exclude<ValueType["kind"], "list">, string> = {
  ...NODE_NAMES,
  int: "Integer",
  long: "Integer",
  bits: "Integer",
  float: "Float",
  bool: "Boolean",
  char: "Character",
  string: "String",
  line: "String",
  node: "TreeNode",
};
const NOTHING: Record<string, string> = {
  Integer: "0",
  Float: "0.0",
  Boolean: "false",
  Character: '" "',
  String: '""',
};
const FIELDS: Record<NodeKind, string> = {
  linked: "val, next",
  tree: "val, left, right",
  random: "val, next, random",
  graph: "val, neighbors",
};

export const calls: Calls = { scan, starter, wideIntegers: true };

function starter(contract: Contract): string {
  const { kind, className, parameters, methods } = contract;
  const nodes = nodeKindsIn(contract).flatMap((node) => [
    `# Defined for you, with these fields: ${NODE_NAMES[node]}.new(${FIELDS[node]})`,
    "",
  ]);
  const all = kind === "design" ? [{ name: "initialize", parameters }, ...methods] : methods;
  const body = all.flatMap((method) => ["", ...methodStarter(method)]).slice(1);
  const code = kind === "function" ? body : [`class ${className}`, body, "end"];
  return layOut([...nodes, ...code], "  ");
}

function methodStarter({ name, parameters, returns }: Method): Code {
  const nameOf = ({ name }: Parameter): string => freeName(snakeCased(name), KEYWORDS);
  const list = parameters.length > 0 ? `(${parameters.map(nameOf).join(", ")})` : "";
  const result = returns && (returns.kind === "list" ? "[]" : NOTHING[typeOf(returns)] ?? "nil");
  return [
    ...parameters.map((each) => `# @param {${typeOf(each.type)}} ${nameOf(each)}`),
    ...returns ? [`# @return {${typeOf(returns)}}`] : [],
    `def ${snakeCased(name)}${list}`,
    ...result ? [[result]] : [],
    "end",
  ];
}

function typeOf(type: ValueType): string {
  return type.kind === "list" ? `${typeOf(type.of)}[]` : TYPES[type.kind];
}

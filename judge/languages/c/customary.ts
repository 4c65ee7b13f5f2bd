/** A contract as C customarily spells it. */
import {
  type Contract,
  type Method,
  type NodeKind,
  nodeKindOf,
  type ValueType,
} from "../../signature/contract.ts";
import { freeName } from "../common/dialect.ts";
import { pascalCased } from "../common/spelling.ts";
import { rankOf } from "./binding.ts";
import { CUSTOMARY_NODES, nodeComment } from "./node_classes.ts";
import { C_RESERVED } from "./starter.ts";

export const NODES: Record<NodeKind, string> = {
  linked: "struct ListNode { int val; struct ListNode *next; };",
  tree: "struct TreeNode { int val; struct TreeNode *left, *right; };",
  random: "struct Node { int val; struct Node *next, *random; };",
  graph: "struct Node { int val; int numNeighbors; struct Node **neighbors; };",
};

const SCALARS: Record<string, string> = {
  long: "long long",
  float: "double",
  bits: "uint32_t",
  string: "char*",
  line: "char*",
};

function typeOf(type: ValueType | undefined): string {
  if (!type) return "void";
  if (type.kind === "list") return `${typeOf(type.of)}*`;
  const nodes = nodeKindOf(type);
  return nodes ? `struct ${CUSTOMARY_NODES[nodes].name}*` : SCALARS[type.kind] ?? type.kind;
}

function parameterList({ parameters, returns }: Pick<Method, "parameters" | "returns">): string[] {
  const given = parameters.flatMap(({ name, type }) =>
    [`${typeOf(type)} ${freeName(name, C_RESERVED)}`, `int ${name}Size`, `int* ${name}ColSize`]
      .slice(0, 1 + rankOf(type))
  );
  return [...given, ...["int* returnSize", "int** returnColumnSizes"].slice(0, rankOf(returns))];
}

function prefixOf({ className }: Contract): string {
  return className[0].toLowerCase() + className.slice(1);
}

export function headingOf(method: Method, contract: Contract): string {
  const isMethod = contract.kind === "design";
  const name = isMethod ? prefixOf(contract) + pascalCased(method.name) : method.name;
  const list = [...isMethod ? [`${contract.className}* obj`] : [], ...parameterList(method)];
  return `${typeOf(method.returns)} ${name}(${list.join(", ") || "void"})`;
}

export function createHeading(contract: Contract): string {
  const list = parameterList({ parameters: contract.parameters }).join(", ");
  return `${contract.className}* ${prefixOf(contract)}Create(${list || "void"})`;
}

function bodyOf({ returns }: Method): string {
  if (!returns) return "";
  const type = typeOf(returns);
  if (returns.kind === "list") return "    *returnSize = 0;\n    return NULL;\n";
  const nothing = { "char*": '""', "bool": "false" }[type] ?? (type.endsWith("*") ? "NULL" : "0");
  return `    return ${nothing};\n`;
}

export function callStarter(contract: Contract): string {
  const { kind, className, methods } = contract;
  const object = [
    `typedef struct {\n    int unused;\n} ${className};`,
    `${createHeading(contract)} {\n    return calloc(1, sizeof(${className}));\n}`,
  ];
  const functions = methods.map((method) => `${headingOf(method, contract)} {\n${bodyOf(method)}}`);
  const parts = [...kind === "design" ? object : [], ...functions];
  return [...nodeComment(contract, NODES), parts.join("\n\n")].join("\n");
}

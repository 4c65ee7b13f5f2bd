/** A contract as C++ customarily spells it. */
import {
  type Contract,
  type Method,
  type NodeKind,
  nodeKindOf,
  type Parameter,
  type ValueType,
} from "../../signature/contract.ts";
import { CUSTOMARY_NODES, nodeComment } from "../c/node_classes.ts";
import { freeName } from "../common/dialect.ts";
import { CPP_RESERVED } from "./starter.ts";

export const NODES: Record<NodeKind, string> = {
  linked: `struct ListNode {
    int val;
    ListNode* next;
    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};`,
  tree: `struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};`,
  random: `struct Node {
    int val;
    Node *next, *random;
    Node(int val = 0, Node* next = nullptr, Node* random = nullptr)
        : val(val), next(next), random(random) {}
};`,
  graph: `struct Node {
    int val;
    vector<Node*> neighbors;
    Node(int val = 0, vector<Node*> neighbors = {}) : val(val), neighbors(neighbors) {}
};`,
};

const SCALARS: Record<string, string> = {
  long: "long long",
  float: "double",
  bits: "uint32_t",
  line: "string",
};

export function typeOf(type: ValueType | undefined): string {
  if (!type) return "void";
  if (type.kind === "list") return `vector<${typeOf(type.of)}>`;
  const nodes = nodeKindOf(type);
  return nodes ? `${CUSTOMARY_NODES[nodes].name}*` : SCALARS[type.kind] ?? type.kind;
}

export function parameterList(parameters: Parameter[]): string {
  return parameters.map(({ name, type }) =>
    `${typeOf(type)}${type.kind === "list" ? "&" : ""} ${freeName(name, CPP_RESERVED)}`
  ).join(", ");
}

export function headingOf({ name, parameters, returns }: Method): string {
  return `${typeOf(returns)} ${name}(${parameterList(parameters)})`;
}

export function callStarter(contract: Contract): string {
  const { kind, className, parameters, methods } = contract;
  const members = methods.map((method) =>
    `    ${headingOf(method)} {\n${method.returns ? "        return {};\n" : ""}    }`
  );
  if (kind === "design") members.unshift(`    ${className}(${parameterList(parameters)}) {\n    }`);
  return [
    ...nodeComment(contract, NODES),
    `class ${className} {`,
    "public:",
    members.join("\n\n"),
    "};",
  ]
    .join("\n");
}

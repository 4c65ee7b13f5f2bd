import {
  type Contract,
  type Method,
  type NodeKind,
  nodeKindsIn,
  type ValueType,
} from "../../signature/contract.ts";
import { camelCased, type Code, freeName, layOut } from "../common/dialect.ts";
import { header } from "../common/function_starter.ts";

const RESERVED = `arguments await break case catch class const continue debugger default delete
  do else enum eval export extends false finally for function if implements import in instanceof
  interface let new null package private protected public require return static stdin super switch
  this throw true try typeof var void while with yield`;

const SCALARS = {
  int: "number",
  long: "number",
  bits: "number",
  float: "number",
  bool: "boolean",
  string: "string",
  line: "string",
  char: "string",
};
const NODES = {
  linked: "ListNode",
  tree: "TreeNode",
  node: "TreeNode",
  graph: "Node",
  random: "Node",
};
const NOTHING: Record<string, string> = { number: "0", boolean: "false", string: '""' };
const FIELDS: Record<NodeKind, string> = {
  linked: "next",
  tree: "left, right",
  graph: "neighbors",
  random: "next, random",
};

/** Without `typed`, the types go into comments. */
export function callStarter(contract: Contract, { typed }: { typed: boolean }): string {
  const { kind, className, parameters, methods } = contract;
  const define = (method: Method, prefix = ""): Code => {
    const { name, returns } = method;
    const named = method.parameters
      .map(({ name, type }) => [freeName(camelCased(name), RESERVED), typeOf(type)]);
    const result = typed && name !== "constructor" ? `: ${returns ? typeOf(returns) : "void"}` : "";
    const tags = named.map(([name, type]) => ` * @param {${type}} ${name}`)
      .concat(returns ? ` * @returns {${typeOf(returns)}}` : []);
    const changed = named[contract.changes ?? -1]?.[0];
    return [
      ...typed || tags.length === 0 ? [] : ["/**", ...tags, " */"],
      ...header(
        [prefix + name, `${result} {`],
        named.map((each) => typed ? each.join(": ") : each[0]),
      ),
      ...changed ? [[`// Change ${changed} in place.`]] : [],
      ...returns ? [[`return ${nothingOf(returns)};`]] : [],
      "}",
    ];
  };
  const members = kind === "design" ? [{ name: "constructor", parameters }, ...methods] : methods;
  const nodes = nodeKindsIn(contract).flatMap((kind) => [
    `// ${NODES[kind]} is defined for you: new ${NODES[kind]}(val, ${
      FIELDS[kind]
    }), with fields of those names.`,
    "",
  ]);
  const code = kind === "function" ? define(methods[0], "function ") : [
    `class ${className} {`,
    members.flatMap((member) => ["", ...define(member)]).slice(1),
    "}",
  ];
  return layOut([...nodes, ...code], "  ");
}

function typeOf(type: ValueType): string {
  if (type.kind === "list") return `${typeOf(type.of).replace(/^\w+ \| null$/, "($&)")}[]`;
  return Object.hasOwn(NODES, type.kind)
    ? `${NODES[type.kind as keyof typeof NODES]} | null`
    : SCALARS[type.kind as keyof typeof SCALARS];
}

function nothingOf(type: ValueType): string {
  return type.kind === "list" ? "[]" : NOTHING[typeOf(type)] ?? "null";
}

import {
  type Contract,
  type Method,
  nodeKindsIn,
  type Parameter,
  type ValueType,
} from "../../signature/contract.ts";
import { camelCased, type Code, layOut } from "../common/dialect.ts";
import { NODE_NAMES } from "../common/node_names.ts";
import { pascalCased } from "../common/spelling.ts";
import type { Calls } from "../language.ts";
import { NODE_FIELDS } from "./node_classes.ts";
import { type Details, scan } from "./scan.ts";

const KEYWORDS = new Set(
  `abstract as base bool break byte case catch char checked class const continue decimal default
  delegate do double else enum event explicit extern false finally fixed float for foreach goto if
  implicit in int interface internal is lock long namespace new null object operator out override
  params private protected public readonly ref return sbyte sealed short sizeof stackalloc static
  string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
  void volatile while`.split(/\s+/),
);
const TYPES: Record<Exclude<ValueType["kind"], "list">, string> = {
  ...NODE_NAMES,
  int: "int",
  long: "long",
  bits: "uint",
  float: "double",
  bool: "bool",
  char: "char",
  string: "string",
  line: "string",
  node: "TreeNode",
};
const NUMBER = /^(u?(int|long|short)\d*|s?byte|double|float|single|decimal|biginteger)$/i;

export const calls: Calls = {
  scan: (text, { className }) => scan(text, className),
  fits: ({ details }, { parameters }) =>
    parameters.every(({ type }, at) => takes((details as Details).types[at] ?? "", type)),
  starter,
  wideIntegers: true,
};

function takes(written: string, type: ValueType): boolean {
  const name = written.replace(/^[\w.]*\./, "");
  const item = (name.match(/^(.+)\[\]$/) ?? name.match(/^\w+<(.+)>$/))?.[1] ??
    (name.endsWith("[,]") ? name.replace("[,]", "[]") : /^string$/i.test(name) ? "char" : "");
  if (type.kind === "list") return item !== "" && takes(item, type.of);
  const customary = TYPES[type.kind];
  if (NUMBER.test(customary)) return NUMBER.test(name);
  if (customary === "string") return /^char$/i.test(item);
  if (customary === "char") return /^(char|string)$/i.test(name);
  if (customary === "bool") return /^bool(ean)?$/i.test(name);
  return /^\p{Lu}[\p{L}\d_]*$/u.test(name) && item === "" && !NUMBER.test(name);
}

function typeOf(type: ValueType): string {
  if (type.kind !== "list") return TYPES[type.kind];
  return type.isList ? `IList<${typeOf(type.of)}>` : `${typeOf(type.of)}[]`;
}

function starter(contract: Contract): string {
  const { kind, className, parameters, methods } = contract;
  const nodes = nodeKindsIn(contract).map((node) =>
    `// Defined for you: class ${NODE_NAMES[node]} { ${NODE_FIELDS[node]} }`
  );
  const members = methods.map(methodStarter);
  if (kind === "design") members.unshift([`public ${className}(${listed(parameters)}) {`, "}"]);
  const body = members.flatMap((member) => ["", ...member]).slice(1);
  return layOut([...nodes, `public class ${className} {`, body, "}"], "    ");
}

function methodStarter({ name, parameters, returns }: Method): Code {
  const type = returns ? typeOf(returns) : "void";
  const spelled = name === "solution" ? name : pascalCased(name);
  const body = returns ? [[`return ${nothingOf(returns)};`]] : [];
  return [`public ${type} ${spelled}(${listed(parameters)}) {`, ...body, "}"];
}

function nothingOf(type: ValueType): string {
  if (type.kind === "list") return "[]";
  const name = TYPES[type.kind];
  return NUMBER.test(name) ? "0" : { string: '""', char: "' '", bool: "false" }[name] ?? "null";
}

function listed(parameters: Parameter[]): string {
  return parameters.map(({ name, type }) => {
    const spelled = camelCased(name);
    return `${typeOf(type)} ${KEYWORDS.has(spelled) ? "@" : ""}${spelled}`;
  }).join(", ");
}

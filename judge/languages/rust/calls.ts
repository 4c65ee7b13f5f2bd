import {
  type Contract,
  type Method,
  nodeKindOf,
  nodeKindsIn,
  type ValueType,
} from "../../signature/contract.ts";
import { type Code, freeName, layOut } from "../common/dialect.ts";
import { header } from "../common/function_starter.ts";
import { snakeCased } from "../common/spelling.ts";
import { canHoldAll, NODE_CLASSES, type WrittenParameter } from "../common/written_type.ts";
import type { Calls, Definition } from "../language.ts";
import { type Fn, outlineOf } from "./outline.ts";
import { customaryPointer, nodeFields, typeOf, writtenAs } from "./types.ts";

export interface Details {
  parameters: WrittenParameter[];
  receiver: Fn["receiver"];
}

export const KEYWORDS = `abstract as async await become box break const continue crate do dyn else
  enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub
  ref return self static struct super trait true try type typeof unsafe use virtual where while yield`;

export const calls: Calls = {
  wideIntegers: true,

  scan(text) {
    const outline = outlineOf(text);
    const fns = outline.fns.filter(({ name, owner }) => name !== (owner ? "new" : "main"));
    // Beside a `pub fn`, one that is not is a helper.
    const exporters = new Set(fns.filter(({ isPublic }) => isPublic).map(({ owner }) => owner));
    const definitions = fns.map(({ name, owner, isPublic, receiver, parameters }): Definition => ({
      name,
      owner,
      isStatic: owner !== undefined && !receiver,
      isPrivate: !isPublic && exporters.has(owner),
      arity: [parameters.length, parameters.length],
      details: { parameters: writtenAs(parameters, outline), receiver },
    }));
    return {
      definitions,
      classes: [
        ...new Set([...outline.structs.keys(), ...fns.flatMap(({ owner }) => owner ?? [])]),
      ],
      readsInput: /\bstdin\s*\(|\bfrom_raw_fd\(0\)/.test(outline.code),
      // A stray bracket may hide any function, and is for the compiler to explain.
      hasEntryPoint: !outline.isBalanced ||
        outline.fns.some(({ name, owner }) => name === "main" && !owner),
    };
  },

  fits: ({ details }, method) => canHoldAll((details as Details).parameters, method.parameters),

  starter(contract) {
    const { kind, className, parameters, methods, cycle } = contract;
    const nodes = nodeKindsIn(contract).flatMap((kind) => [
      `// pub struct ${NODE_CLASSES[kind]} {`,
      ...nodeFields(kind, customaryPointer(kind, Boolean(cycle))).map((each) => `//     ${each},`),
      "// }",
      "",
    ]);
    const uses = nodes.some((line) => line.includes("Rc<"))
      ? ["use std::cell::RefCell;", "use std::rc::Rc;", ""]
      : [];
    const construction = [
      ...header(["fn new", " -> Self {"], declared(parameters, contract)),
      [`${className} {}`],
      "}",
    ];
    return layOut([
      ...nodes,
      ...uses,
      ...kind === "function" ? [] : [`struct ${className} {}`, ""],
      `impl ${className} {`,
      kind === "function"
        ? unwritten(methods[0], contract)
        : [...construction, ...methods.flatMap((method) => ["", ...unwritten(method, contract)])],
      "}",
    ], "    ");
  },
};

function unwritten({ name, parameters, returns }: Method, contract: Contract): Code {
  const receiver = { function: [], design: ["&mut self"], roundTrip: ["&self"] }[contract.kind];
  const head = `${receiver.length ? "" : "pub "}fn ${rustName(name)}`;
  const tail = returns ? ` -> ${typeOf(returns, Boolean(contract.cycle))} {` : " {";
  return [
    ...header([head, tail], [...receiver, ...declared(parameters, contract)]),
    ...returns ? [[zeroOf(returns, contract)]] : [],
    "}",
  ];
}

function zeroOf(type: ValueType, { cycle }: Contract): string {
  if (type.kind === "list") return "vec![]";
  if (nodeKindOf(type)) return cycle ? "std::ptr::null_mut()" : "None";
  return { bool: "false", f64: "0.0", char: "' '", String: "String::new()" }[typeOf(type)] ?? "0";
}

function declared(parameters: Method["parameters"], { changes, cycle }: Contract): string[] {
  return parameters.map(({ name, type }, at) =>
    `${rustName(name)}: ${at === changes ? "&mut " : ""}${typeOf(type, Boolean(cycle))}`
  );
}

function rustName(name: string): string {
  return name === "solution" ? name : freeName(snakeCased(name), KEYWORDS);
}

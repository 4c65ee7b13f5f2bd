import { type Contract, type Method, nodeKindsIn } from "../../signature/contract.ts";
import { camelCased, freeName } from "../common/dialect.ts";
import { pascalCased } from "../common/spelling.ts";
import { canHoldAll, type WrittenParameter } from "../common/written_type.ts";
import type { Calls, Definition } from "../language.ts";
import { type Func, outlineOf } from "./outline.ts";
import { nodeDefinition, typeOf, writtenAs } from "./types.ts";

export interface Details {
  parameters: WrittenParameter[];
  hasResult: boolean;
}

const READING = /\b(os|syscall)\s*\.\s*Stdin\b|\bfmt\s*\.\s*Scan(f|ln)?\b|\bos\.NewFile\(0\b/;
const RESERVED = `break case chan const continue default defer else fallthrough for func go goto if
  import interface map package range return select struct switch type var nil this`;

export function isConstructor({ name, receiver }: Func): boolean {
  return !receiver && /^([Cc]onstructor|[Nn]ew([A-Z]|$))/.test(name);
}

export const calls: Calls = {
  wideIntegers: true,

  scan(text) {
    const { code, funcs, types } = outlineOf(text);
    const makesObject = (func: Func): boolean =>
      isConstructor(func) && types.has(func.result.replace("*", "").trim());
    const definitions = funcs
      .filter((func) => func.receiver || !(/^(main|init|_)$/.test(func.name) || makesObject(func)))
      .map(({ name, receiver, parameters, result }): Definition => ({
        name,
        owner: receiver,
        arity: [parameters.length, parameters.length],
        details: { parameters: writtenAs(parameters, types), hasResult: result !== "" },
      }));
    return {
      definitions,
      classes: [...types.keys()],
      readsInput: READING.test(code),
      // What begins as a program and gets no further is for the compiler to explain.
      hasEntryPoint: funcs.length === 0
        ? /\bmain\b/.test(code)
        : funcs.some(({ name, receiver }) => name === "main" && !receiver),
    };
  },

  fits: ({ details }, method) => canHoldAll((details as Details).parameters, method.parameters),

  starter(contract) {
    const nodes = nodeKindsIn(contract).map((kind) => `// ${nodeDefinition(kind)}`);
    const call = contract.kind === "function"
      ? [unwritten(contract.methods[0], contract.methods[0].name)]
      : classStarter(contract);
    return [...nodes, ...call].join("\n\n");
  },
};

function classStarter({ className, parameters, methods }: Contract): string[] {
  return [
    `type ${className} struct {\n}`,
    `func Constructor(${declared(parameters)}) ${className} {\n\treturn ${className}{}\n}`,
    ...methods.map((method) =>
      unwritten(method, `(this *${className}) ${pascalCased(method.name)}`)
    ),
  ];
}

function unwritten({ parameters, returns }: Method, name: string): string {
  const result = returns ? ` ${typeOf(returns)}` : "";
  const body = returns ? `\treturn ${zeroOf(typeOf(returns))}\n` : "";
  return `func ${name}(${declared(parameters)})${result} {\n${body}}`;
}

function zeroOf(type: string): string {
  return /^[[*]/.test(type) ? "nil" : { bool: "false", string: '""' }[type] ?? "0";
}

function declared(parameters: Method["parameters"]): string {
  return parameters.map(({ name, type }) =>
    `${freeName(camelCased(name), RESERVED)} ${typeOf(type)}`
  ).join(", ");
}

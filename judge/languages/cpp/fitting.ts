/** Whether judge_values.hpp can fit an argument to the type that an attempt wrote. */
import { nodeKindOf, type Parameter, type ValueType } from "../../signature/contract.ts";
import type { Routine } from "../c/declarations.ts";
import { holdsNode } from "../c/node_classes.ts";
import { holdsScalar, writtenType } from "../c/written_type.ts";

const SEQUENCE = /^(vector|deque|list|basic_string|span|array|(unordered_)?(multi)?set)$/;

/** A name that is not known here may be an alias from a header, and is left to the compiler. */
export function holds(text: string, type: ValueType): boolean {
  const written = writtenType(text);
  const { name, of, pointers, scalar } = written;
  const nodes = nodeKindOf(type);
  const isString = /^string(_view)?$/.test(name)
    ? pointers === 0
    : name === "char" && pointers === 1;
  const isOpaque = !scalar && !isString && of.length === 0 && pointers === 0;
  if (text.includes("[")) return false;
  if (isOpaque) return !/Node$/.test(name);
  if (type.kind === "list") {
    if (isString) return type.of.kind === "char";
    const items = SEQUENCE.test(name) ? of.slice(0, 1) : /^(pair|tuple)$/.test(name) ? of : [];
    return pointers === 0 && items.length > 0 && items.every((item) => holds(item, type.of));
  }
  if (nodes) return pointers === 1 && holdsNode(written, nodes);
  if (type.kind === "string" || type.kind === "line") {
    return holds(text, { kind: "list", of: { kind: "char" } });
  }
  return isString ? type.kind === "char" : pointers === 0 && holdsScalar(written, type.kind);
}

export function arityOf({ parameters }: Routine): [least: number, most: number] {
  return [parameters.filter(({ hasDefault }) => !hasDefault).length, parameters.length];
}

export function takes(routine: Routine, parameters: Parameter[]): boolean {
  const [least, most] = arityOf(routine);
  return least <= parameters.length && parameters.length <= most &&
    parameters.every(({ type }, at) => holds(routine.parameters[at].type, type));
}

/** The judge's side of a call: what a host is sent, and what it sends back. See docs/hosts.md. */
import {
  type Contract,
  innermost,
  nodeKindOf,
  type Parameter,
  resultTypeOf,
  type ValueType,
} from "./contract.ts";
import { BrokenShape, isNodeKind, NODE_SHAPES } from "./node_shapes.ts";
import type { Returned, Value } from "./value.ts";
import { NodeRef, Tagged, WireReader, WireWriter } from "./wire.ts";

const CONSTRUCT = -1;

export function encodeSteps(values: Value[], contract: Contract): Uint8Array {
  const groups: unknown[][] = [];
  let nodeCount = 0;
  let firstTree: { first: number; values: Returned[] } | undefined;
  const flat = (value: Value, type: ValueType): unknown => {
    if (type.kind === "list") {
      const [items, { of }] = [value as Value[], type];
      if (of.kind === "char") return new Tagged(items.join(""));
      return /^(int|long|string|line)$/.test(of.kind) ? items : items.map((item) => flat(item, of));
    }
    if (type.kind === "float") return new Tagged(Number(value));
    if (type.kind === "node") {
      return new NodeRef(firstTree!.first + firstTree!.values.indexOf(value));
    }
    if (!isNodeKind(type.kind)) return value;
    const first = nodeCount;
    const nodes = NODE_SHAPES[type.kind].build(value as Value[], first);
    if (nodes.values.length === 0) return null;
    nodeCount += nodes.values.length;
    if (contract.cycle && first === 0) nodes.fields[0][nodeCount - 1] = values.at(-1) as number;
    if (type.kind === "tree") firstTree ??= { first, values: nodes.values };
    groups.push([type.kind, nodes.values, ...nodes.fields]);
    return new NodeRef(first);
  };
  const flatAll = (args: Value[], parameters: Parameter[]): unknown[] => {
    // A node may come before the tree that it is in.
    const others = parameters.map(({ type }, at) =>
      type.kind === "node" ? null : flat(args[at], type)
    );
    return parameters.map(({ type }, at) =>
      type.kind === "node" ? flat(args[at], type) : others[at]
    );
  };

  const { kind, parameters, methods } = contract;
  const steps: unknown[] = [CONSTRUCT, flatAll(values, parameters)];
  if (kind !== "design") steps.push(0, flatAll(values, methods[0].parameters));
  if (kind === "roundTrip") steps.push(CONSTRUCT, [], 1, null);
  for (const [name, ...args] of kind === "design" ? values.at(-1) as Value[][] : []) {
    const method = methods.findIndex((each) => each.name === name);
    steps.push(method, flatAll(args, methods[method].parameters));
  }
  return new WireWriter().write(groups).write(steps).bytes;
}

/** The last reply, or all of a design's. Throws a `BrokenShape` if its nodes are not as they should be. */
export function decodeResult(bytes: Uint8Array, contract: Contract): Returned {
  const reader = new WireReader(bytes);
  const [values, targets, reused] = reader.read() as [Returned[], number[], number];
  const type = resultTypeOf(contract);
  const kind = nodeKindOf(type);
  if (contract.copy && reused > 0) throw new BrokenShape("the copy shares nodes with the original");
  if (kind) {
    reader.node = (index) =>
      innermost(type!) === "node"
        ? values[index]
        : NODE_SHAPES[kind].read(index, { values, targets });
  }
  const replies = reader.read() as Returned[];
  return contract.kind === "design" ? replies : replies.at(-1)!;
}

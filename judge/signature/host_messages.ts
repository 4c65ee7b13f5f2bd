/** The judge's side of a call: what a host is sent, and what it sends back. See docs/hosts.md. */
import { isNodeKind, NODE_SHAPES, type Nodes } from "./node_shapes.ts";
import { type Field, layersOf, type Type } from "./signature.ts";
import type { Returned, Value } from "./value.ts";
import { NodeRef, Tagged, WireReader, WireWriter } from "./wire.ts";

/** Nodes of one class: their values, and for each linking field, where it leads from each. */
type NodeGroup = [className: string, values: Returned[], links: [field: string, to: number[]][]];

/** The fields by which a result's nodes lead on, if it is meant to have nodes. */
export function resultLinks(returns: Type): string[] {
  const { kind } = layersOf(returns).at(-1)!;
  return isNodeKind(kind) ? NODE_SHAPES[kind].fields : [];
}

export function encodeArguments(parameters: Field[], values: Map<string, Value>): Uint8Array {
  const groups: NodeGroup[] = [];
  let nodeCount = 0;
  const flat = (value: Value, type: Type): unknown => {
    if (type.kind === "list") {
      const [items, { of }] = [value as Value[], type];
      if (of.kind === "char") return new Tagged(items.join(""));
      return "length" in of || of.kind === "float" ? items.map((item) => flat(item, of)) : items;
    }
    if (type.kind === "float") return new Tagged(Number(value));
    if (!isNodeKind(type.kind)) return value;
    const { className, fields, build } = NODE_SHAPES[type.kind];
    const { values, links } = build(value as Value[]);
    if (values.length === 0) return null;
    const first = nodeCount;
    nodeCount += values.length;
    const targets = (field: number): number[] =>
      links.map((link) => link[field] < 0 ? -1 : first + link[field]);
    groups.push([className, values, fields.map((field, at) => [field, targets(at)])]);
    return new NodeRef(first);
  };
  const args = parameters.map(({ name, type }) => flat(values.get(name)!, type));
  return new WireWriter().write(groups).write(args).bytes;
}

/** Throws a `BrokenShape` if the result's nodes do not make a `returns`. */
export function decodeResult(bytes: Uint8Array, returns: Type): Returned {
  const reader = new WireReader(bytes);
  const [values, links] = reader.read() as [Returned[], number[]];
  const { kind } = layersOf(returns).at(-1)!;
  if (isNodeKind(kind)) {
    const { fields: { length }, read } = NODE_SHAPES[kind];
    const nodes: Nodes = {
      values,
      links: values.map((_, at) => links.slice(length * at, length * (at + 1))),
    };
    reader.node = (index) => read(index, nodes);
  }
  return reader.read() as Returned;
}

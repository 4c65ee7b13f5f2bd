/** Calls an attempt's function, in whichever process or context it is loaded: see docs/hosts.md. */
import { NodeRef, WireReader, WireWriter } from "../../../signature/wire.ts";
import type { Callee } from "../../language.ts";

type Solution = (...args: unknown[]) => unknown;
type Node = Record<string, unknown>;
export type Attempt = { solution?: Solution; foundSolution?: Solution };

/** The attempt's global object, which has been given the node classes. */
export interface Realm {
  Array: ArrayConstructor;
  module?: { exports?: Attempt & Solution };
  [className: string]: unknown;
}

export interface Loadable extends Callee {
  load(): Attempt | Promise<Attempt>;
}

export async function call(
  { load, links }: Loadable,
  { realm, input, write }: { realm: Realm; input: Uint8Array; write(bytes: Uint8Array): void },
): Promise<void> {
  const args = readArguments(input, realm);
  write(Uint8Array.of(1));
  const attempt = await load();
  const solution = attempt.foundSolution ?? attempt.solution ?? realm.module?.exports?.solution ??
    realm.module?.exports;
  if (typeof solution !== "function") throw new TypeError("solution is not a function");
  write(Uint8Array.of(2));
  writeResult(await solution(...args), { links, write });
}

function readArguments(input: Uint8Array, realm: Realm): unknown[] {
  const reader = new WireReader(input, realm.Array);
  const nodes: Node[] = [];
  for (
    const [className, values, links] of reader.read() as [string, unknown[], [string, number[]][]][]
  ) {
    const Class = realm[className] as new (value: unknown) => Node;
    const first = nodes.length;
    for (const value of values) nodes.push(new Class(value));
    for (const [field, targets] of links) {
      targets.forEach((target, at) => nodes[first + at][field] = nodes[target] ?? null);
    }
  }
  reader.node = (index) => nodes[index];
  reader.spelled = () => null;
  return reader.read() as unknown[];
}

function writeResult(
  result: unknown,
  { links, write }: { links: string[]; write(bytes: Uint8Array): void },
): void {
  const numbers = new Map<Node, number>();
  const numberOf = (node: unknown): number =>
    node ? numbers.getOrInsert(node as Node, numbers.size) : -1;
  const body = new WireWriter((object) => {
    if (object === null) return null;
    if (links.length > 0 && "value" in (object as Node)) return new NodeRef(numberOf(object));
    return Symbol.iterator in (object as object) ? Array.from(object as unknown[]) : object;
  }).write(result);
  const [values, targets]: unknown[][] = [[], []];
  // A map's iterator also visits what is added on the way.
  for (const node of numbers.keys()) {
    values.push(node.value);
    for (const field of links) targets.push(numberOf(node[field]));
  }
  write(new WireWriter().write([values, targets]).bytes);
  write(body.bytes);
}

/** Calls an attempt's function, in whichever process or context it is loaded: see docs/hosts.md. */
import type { NodeKind } from "../../../signature/contract.ts";
import { NodeRef, WireReader, WireWriter } from "../../../signature/wire.ts";
import type { Job, Target } from "./job.ts";

type Holder = Record<string, unknown>;
type Class = new (...args: unknown[]) => Holder;
export type Attempt = Holder & { judgeBindings?: Holder };

/** The attempt's global object, which has been given the node classes. */
export interface Realm extends Holder {
  Array: ArrayConstructor;
  module?: { exports?: Holder };
}

export interface Loadable extends Job {
  load(): Attempt | Promise<Attempt>;
}

const NODES: Record<NodeKind, { className: string; links: string[] }> = {
  linked: { className: "ListNode", links: ["next"] },
  tree: { className: "TreeNode", links: ["left", "right"] },
  random: { className: "Node", links: ["next", "random"] },
  graph: { className: "Node", links: ["neighbors"] },
};

export async function call(
  job: Loadable,
  { realm, input, write }: { realm: Realm; input: Uint8Array; write(bytes: Uint8Array): void },
): Promise<void> {
  const { className, targets, changes, ownNodes } = job;
  const classOf = (kind: NodeKind): Class =>
    (ownNodes[kind] ? named(ownNodes[kind]) : realm[NODES[kind].className]) as Class;
  const read = (): Input => readInput(new WireReader(input, realm.Array), { classOf, realm });
  // Before the attempt can change a built-in, unless its own classes are needed.
  const early = Object.keys(ownNodes).length === 0 ? read() : undefined;
  write(Uint8Array.of(1));
  const attempt = await job.load();
  function named(name: string): unknown {
    // `module` comes last, since the shared process ends if it is touched.
    const value = attempt.judgeBindings?.[name] ?? attempt[name] ?? realm.module?.exports?.[name] ??
      realm.module?.exports;
    return callable(value, name);
  }
  const found = targets.map(({ name, owner }) => named(owner ?? name));
  const Class = className && named(className) as Class;
  const { steps, nodes } = early ?? read();
  const replies = new Replies(job, new Set(job.countsReused ? nodes : []));
  write(Uint8Array.of(2));
  let [object, last]: [Holder?, unknown?] = [];
  for (let at = 0; at < steps.length; at += 2) {
    const operation = steps[at] as number;
    const args = steps[at + 1] as unknown[] | null ?? [last];
    if (operation < 0) {
      if (Class) object = new Class(...args);
      continue;
    }
    const { name, owner, isStatic } = targets[operation];
    const self = owner && (isStatic ? found[operation] as Holder : object);
    const method = callable(self ? self[name] : found[operation], name);
    last = await Reflect.apply(method, self, args);
    replies.add(changes === undefined ? last : args[changes], targets[operation]);
  }
  write(replies.bytes());
}

function callable(value: unknown, name: string): () => unknown {
  if (typeof value !== "function") throw new TypeError(`${name} is not a function`);
  return value as () => unknown;
}

interface Input {
  steps: unknown[];
  nodes: Holder[];
}

function readInput(
  reader: WireReader,
  { classOf, realm }: { classOf(kind: NodeKind): Class; realm: Realm },
): Input {
  const nodes: Holder[] = [];
  for (const [kind, values, ...fields] of reader.read() as [NodeKind, ...unknown[][]][]) {
    const [Class, first] = [classOf(kind), nodes.length];
    for (const value of values) {
      const node = new Class(value);
      // The attempt's own constructor may take no value.
      if (node.val !== value && node.value !== value) {
        node["value" in node ? "value" : "val"] = value;
      }
      nodes.push(node);
    }
    NODES[kind].links.forEach((link, field) =>
      fields[field].forEach((target, at) =>
        nodes[first + at][link] = Array.isArray(target)
          ? realm.Array.from(target, (each) => nodes[each])
          : nodes[target as number] ?? null
      )
    );
  }
  reader.node = (index) => nodes[index];
  reader.spelled = () => null;
  return { steps: reader.read() as unknown[], nodes };
}

/** Copies of the replies, since a later call may change what an earlier one returned. */
class Replies {
  #replies: unknown[] = [];
  #values: unknown[] = [];
  #targets: number[] = [];
  #reused = 0;
  #numbers = new Map<Holder, number>();
  #firstNumber = 0;
  readonly #valueField: string;
  readonly #given: Set<Holder>;

  constructor({ valueField }: Job, given: Set<Holder>) {
    this.#valueField = valueField;
    this.#given = given;
  }

  add(reply: unknown, { replies, nodes }: Target): void {
    this.#replies.push(replies ? this.#copy(reply, nodes !== undefined) : null);
    if (!nodes) return;
    // A map's iterator also visits what is added on the way.
    for (const node of this.#numbers.keys()) {
      this.#values.push(this.#copy(node[this.#valueField] ?? node.val ?? node.value, false));
      if (this.#given.has(node)) this.#reused++;
      if (nodes === "graph") this.#addNeighbors(Array.from(node.neighbors as unknown[] ?? []));
      else for (const link of NODES[nodes].links) this.#targets.push(this.#numberOf(node[link]));
    }
    this.#firstNumber += this.#numbers.size;
    this.#numbers.clear();
  }

  bytes(): Uint8Array {
    return new WireWriter().write([this.#values, this.#targets, this.#reused]).write(this.#replies)
      .bytes;
  }

  #addNeighbors(neighbors: unknown[]): void {
    this.#targets.push(neighbors.length);
    for (const each of neighbors) this.#targets.push(this.#numberOf(each));
  }

  #numberOf(node: unknown): number {
    if (!node) return -1;
    return this.#numbers.getOrInsert(node as Holder, this.#firstNumber + this.#numbers.size);
  }

  #copy(value: unknown, hasNodes: boolean, around?: unknown[]): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (hasNodes && !Array.isArray(value) && ("val" in value || "value" in value)) {
      return new NodeRef(this.#numberOf(value));
    }
    if (around?.includes(value)) return { toString: () => "a list that contains itself" };
    if (!(Symbol.iterator in value)) return "toString" in value ? value : {};
    const [items, inside] = [Array.from(value as unknown[]), [...around ?? [], value]];
    for (let at = 0; at < items.length; at++) items[at] = this.#copy(items[at], hasNodes, inside);
    return items;
  }
}

/** Writes values down for a trace. It runs no getter, proxy or iterator of the attempt's. */
import { types } from "node:util";
import type { Recorded, RecordedObject, Recording } from "../../trace_record.ts";

type Entry = [key: unknown, value: unknown];

const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const TYPED_ARRAY = getPrototypeOf(Uint8Array.prototype);
const PLAIN_CLASSES = ["Array", "Object", "Map", "Set"];

/** For a class's prototype, what reads the `#fields` of its instances. */
export const PRIVATE_FIELDS = new WeakMap<object, (object: object) => Entry[]>();

export class Snapshots {
  readonly #limits: Recording;
  readonly #known = new WeakMap<object, { id: number; written?: string }>();
  #count = 0;
  #met = new Set<object>();
  #room = 0;

  constructor(limits: Recording) {
    this.#limits = limits;
  }

  begin(): void {
    this.#met = new Set();
    this.#room = this.#limits.values;
  }

  value(value: unknown): Recorded {
    const cut = (text: string): string =>
      text.length > this.#limits.items ? `${text.slice(0, this.#limits.items)}…` : text;
    if (typeof value === "string") return cut(value);
    if (Object.is(value, -0)) return { text: "-0" };
    if (Number.isSafeInteger(value)) return value as number;
    if (typeof value === "bigint") return { text: cut(`${value}n`) };
    if (typeof value === "function") return { text: "<function>" };
    if (value === GETTER) return { text: "<getter>" };
    if (typeof value !== "object" || value === null) return { text: cut(String(value)) };
    if (types.isProxy(value)) return { text: "<Proxy>" };
    if (types.isNativeError(value)) {
      const message = fieldOf(value, "message");
      const said = typeof message === "string" && message ? `: ${message}` : "";
      return { text: cut(classOf(value) + said) };
    }
    if (isOpaque(value)) return { text: `<${classOf(value) || "iterator"}>` };
    if (!this.#met.has(value) && this.#room-- <= 0) return { text: "…" };
    this.#met.add(value);
    return { id: this.#known.getOrInsertComputed(value, () => ({ id: ++this.#count })).id };
  }

  changedObjects(): Record<number, RecordedObject> {
    const changed: Record<number, RecordedObject> = {};
    // A set's iterator also visits what is added on the way.
    for (const value of this.#met) {
      const [known, object] = [this.#known.get(value)!, this.#object(value)];
      const written = JSON.stringify(object);
      if (written !== known.written) changed[known.id] = object;
      known.written = written;
    }
    return changed;
  }

  #object(value: object): RecordedObject {
    const most = Math.max(0, Math.min(this.#limits.items, this.#room));
    const { kind, size, entries } = contentOf(value, most);
    this.#room -= entries.length;
    const type = classOf(value);
    return {
      kind,
      type: PLAIN_CLASSES.includes(type) ? undefined : type || undefined,
      keys: kind === "list" || kind === "set" ? undefined : entries.map(([key]) => this.value(key)),
      items: entries.map(([, item]) => this.value(item)),
      more: size - entries.length || undefined,
    };
  }
}

function contentOf(
  value: object,
  most: number,
): { kind: RecordedObject["kind"]; size: number; entries: Entry[] } {
  if (Array.isArray(value) || types.isTypedArray(value)) {
    const size = Array.isArray(value) ? value.length : Reflect.get(TYPED_ARRAY, "length", value);
    const entries: Entry[] = [];
    for (let at = 0; at < Math.min(size, most); at++) entries.push([at, fieldOf(value, at)]);
    return { kind: "list", size, entries };
  }
  if (types.isMap(value) || types.isSet(value)) {
    const { prototype } = types.isMap(value) ? Map : Set;
    const entries = (prototype.entries.call(value as never) as MapIterator<Entry>).take(most);
    const size = Reflect.get(prototype, "size", value);
    return { kind: types.isMap(value) ? "map" : "set", size, entries: entries.toArray() };
  }
  const type = classOf(value);
  // The customary priority queues keep their items some levels down.
  const heap = /(Heap|PriorityQueue)$/.test(type) &&
    (fieldOf(value, "_heap") ?? fieldOf(value, "_nodes"));
  if (typeof heap === "object" && heap && keys(value).every((key) => key.startsWith("_"))) {
    return contentOf(heap, most);
  }
  const fields = [
    ...keys(value).map((key): Entry => [key, fieldOf(value, key)]),
    ...prototypesOf(value).flatMap((each) => PRIVATE_FIELDS.get(each)?.(value) ?? []),
  ].filter(([, field]) => typeof field !== "function");
  const kind = type === "Object" || type === "" ? "map" : "instance";
  return { kind, size: fields.length, entries: fields.slice(0, most) };
}

/** Stands for what a getter would give. */
const GETTER = Symbol("getter");

function fieldOf(object: object, key: PropertyKey): unknown {
  const property = getOwnPropertyDescriptor(object, key);
  return property?.get ? GETTER : property?.value;
}

function prototypesOf(object: object): object[] {
  const above = types.isProxy(object) ? null : getPrototypeOf(object);
  return above ? [above, ...prototypesOf(above)] : [];
}

function classOf(object: object): string {
  const above = getPrototypeOf(object);
  const maker = above && !types.isProxy(above) && fieldOf(above, "constructor");
  const name = typeof maker === "function" && fieldOf(maker, "name");
  return typeof name === "string" ? name : "";
}

function isOpaque(object: object): boolean {
  return types.isPromise(object) || types.isRegExp(object) || types.isDate(object) ||
    prototypesOf(object).includes(Iterator.prototype) || !isData(object);
}

/** Functions, and the runtime's modules and streams, say nothing of the attempt. Some are huge. */
export function isData(value: unknown): boolean {
  if (typeof value === "function" || value === globalThis) return false;
  if (typeof value !== "object" || value === null || types.isProxy(value)) return true;
  return !types.isModuleNamespaceObject(value) &&
    !["_events", "readFileSync", "createInterface"].some((name) => Object.hasOwn(value, name));
}

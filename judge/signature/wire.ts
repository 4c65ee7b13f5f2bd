/**
 * The bytes in which values travel between the judge and a function's host, so that a host knows no
 * grammar and a large input loads quickly. docs/hosts.md gives the format.
 */
import { Spelled } from "./value.ts";

/** A node, by its place in the table of nodes that travels with the value. */
export class NodeRef {
  constructor(readonly index: number) {}
}

/** A value that travels under another tag than its own type's: a double, or a list of characters. */
export class Tagged {
  constructor(readonly value: number | string) {}
}

const [ENCODER, DECODER] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

export class WireWriter {
  #bytes = new Uint8Array(256);
  #view = new DataView(this.#bytes.buffer);
  #length = 0;
  readonly #convert: (object: unknown) => unknown;

  /** `convert` turns any other object into something that can be written. */
  constructor(convert: (object: unknown) => unknown = (other) => other) {
    this.#convert = convert;
  }

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  write(given: unknown): this {
    const value = typeof given === "object" && !Array.isArray(given) ? this.#convert(given) : given;
    if (typeof value === "number") this.#number(value, Number.isSafeInteger(value));
    else if (typeof value === "boolean") this.#open(value ? "t" : "f", 0);
    else if (typeof value === "string") this.#text("s", value);
    else if (typeof value === "bigint") this.#text("r", String(value));
    else if (value === null || value === undefined) this.#text("n", String(value));
    else if (Array.isArray(value)) this.#list(value);
    else if (value instanceof NodeRef) this.#counted("@", value.index);
    else if (!(value instanceof Tagged)) this.#text("o", String(value));
    else if (typeof value.value === "string") this.#text("C", value.value);
    else this.#number(value.value, false);
    return this;
  }

  #number(value: number, isInteger: boolean): void {
    const at = this.#open(isInteger ? "i" : "d", 8);
    if (isInteger) this.#view.setBigInt64(at, BigInt(value), true);
    else this.#view.setFloat64(at, value, true);
  }

  #list(items: unknown[]): void {
    let ints = 0;
    while (isInt32(items[ints])) ints++;
    if (ints < items.length || ints === 0) {
      this.#counted("[", items.length);
      for (const item of items) this.write(item);
      return;
    }
    const start = this.#counted("I", ints, 4 * ints);
    for (let at = 0; at < ints; at++) {
      this.#view.setInt32(start + 4 * at, items[at] as number, true);
    }
  }

  #text(tag: string, text: string): void {
    const start = this.#counted(tag, 0, 3 * text.length);
    const { written } = ENCODER.encodeInto(text, this.#bytes.subarray(start));
    this.#view.setInt32(start - 4, written, true);
    this.#length = start + written;
  }

  #counted(tag: string, count: number, size = 0): number {
    const at = this.#open(tag, 4 + size);
    this.#view.setInt32(at, count, true);
    return at + 4;
  }

  /** Writes a tag, and returns where the `size` bytes after it begin. */
  #open(tag: string, size: number): number {
    const end = this.#length + 1 + size;
    if (end > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(end, 2 * this.#bytes.length));
      larger.set(this.bytes);
      [this.#bytes, this.#view] = [larger, new DataView(larger.buffer)];
    }
    this.#bytes[this.#length] = tag.charCodeAt(0);
    this.#length = end;
    return end - size;
  }
}

function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

export class WireReader {
  /** What a reference to a node, and what `Spelled` text, becomes. */
  node = (index: number): unknown => new NodeRef(index);
  spelled = (spelled: Spelled): unknown => spelled;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #List: ArrayConstructor;
  #at = 0;

  /** Lists are made by `List`, which may be another realm's `Array`. */
  constructor(bytes: Uint8Array, List: ArrayConstructor = Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#List = List;
  }

  /** Throws a `RangeError` where the bytes are cut short or damaged. */
  read(): unknown {
    const view = this.#view;
    const tag = String.fromCharCode(view.getUint8(this.#skip(1)));
    if (tag === "t" || tag === "f") return tag === "t";
    if (tag === "d") return view.getFloat64(this.#skip(8), true);
    if (tag === "i") {
      const value = view.getBigInt64(this.#skip(8), true);
      return Number.isSafeInteger(Number(value)) ? Number(value) : value;
    }
    const count = view.getUint32(this.#skip(4), true);
    if (tag === "@") return this.node(count);
    if (tag === "[" || tag === "I") {
      const items: unknown[] = new this.#List();
      while (items.length < count) {
        items.push(tag === "I" ? view.getInt32(this.#skip(4), true) : this.read());
      }
      return items;
    }
    const text = DECODER.decode(this.#bytes.subarray(this.#skip(count), this.#at));
    if (tag === "s" || tag === "C") return tag === "s" ? text : this.#List.from(text);
    return this.spelled(
      new Spelled(tag === "r" ? "number" : tag === "n" ? "nothing" : "other", text),
    );
  }

  #skip(size: number): number {
    return (this.#at += size) - size;
  }
}

import { bomLength } from "../support/text.ts";
import type { Span } from "./comparison.ts";
import { type Content, slice } from "./content.ts";

const CHUNK_BYTES = 2 ** 18;

export function isSpace(byte: number): boolean {
  return byte === 32 || (byte >= 9 && byte <= 13);
}

/** Steps through a text's tokens. The current one is `buffer[start..end]`; none is copied. */
export class Scanner {
  buffer: Uint8Array;
  start = 0;
  end = 0;
  line = 1;
  /** Which token of its line the current one is, from 1. */
  place = 0;
  readonly #content: Content;
  /** Where in the content the buffer begins. */
  #offset: number;
  #filled = 0;

  constructor(content: Content) {
    this.#content = content;
    this.#offset = bomLength(slice(content, 0, 3));
    this.buffer = new Uint8Array(Math.min(CHUNK_BYTES, content.size + 1));
  }

  /** Moves to the next token. At the end, returns `false` and keeps `line` at the last token's. */
  next(): boolean {
    let lineEnds = 0;
    let at = this.end;
    for (;;) {
      const { buffer } = this;
      for (const filled = this.#filled; at < filled && isSpace(buffer[at]); at++) {
        if (buffer[at] === 10) lineEnds++;
      }
      this.start = this.end = at;
      if (at < this.#filled) break;
      if (!this.#refill()) return false;
      at = 0;
    }
    do {
      const { buffer } = this;
      at = this.end;
      for (const filled = this.#filled; at < filled && !isSpace(buffer[at]);) at++;
      this.end = at;
    } while (at === this.#filled && this.#refill());
    this.line += lineEnds;
    this.place = lineEnds > 0 ? 1 : this.place + 1;
    return true;
  }

  get token(): Uint8Array {
    return this.buffer.subarray(this.start, this.end);
  }

  get span(): Span {
    return { start: this.#offset + this.start, end: this.#offset + this.end, line: this.line };
  }

  /** Reads on, keeping the part of the current token that has been read. */
  #refill(): boolean {
    const kept = this.#filled - this.start;
    if (this.#offset + this.#filled >= this.#content.size) return false;
    if (kept === this.buffer.length) {
      const larger = new Uint8Array(Math.min(4 * kept, this.#content.size + 1));
      larger.set(this.buffer);
      this.buffer = larger;
    } else this.buffer.copyWithin(0, this.start, this.#filled);
    this.#offset += this.start;
    this.end -= this.start;
    this.start = 0;
    this.#filled = kept + this.#content.read(this.#offset + kept, this.buffer.subarray(kept));
    return this.#filled > kept;
  }
}

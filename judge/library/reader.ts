import { Rejection } from "./rejection.ts";

const INTEGER = /^-?(0|[1-9]\d*)$/;
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/**
 * Reads an input or an answer word by word, and throws a `Rejection` that names the line where it
 * is not as asked. Extra blanks are fine, but a line must be ended with `endLine`, unless
 * `anyLayout` is set, as suits a checker.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Reader } from "@judge";
 * const read = new Reader("2\n5 70\n");
 * const n = read.int("N", 1, 10);
 * read.endLine();
 * assert.throws(() => read.ints("a height", n, 1, 9), /a height must be from 1 to 9, not 70/);
 * ```
 */
export class Reader {
  readonly #text: string;
  readonly #anyLayout: boolean;
  #at = 0;
  #line = 1;

  constructor(text: string, { anyLayout = false }: { anyLayout?: boolean } = {}) {
    this.#text = text;
    this.#anyLayout = anyLayout;
  }

  /** The next word, which must match `pattern` as a whole if one is given. */
  word(name: string, pattern?: RegExp): string {
    this.#skipBlanks();
    const start = this.#at;
    while (this.#at < this.#text.length && !isSpace(this.#text.charCodeAt(this.#at))) this.#at++;
    const word = this.#text.slice(start, this.#at);
    if (word === "") this.reject(`${name} is missing`);
    if (pattern && word.match(pattern)?.[0] !== word) {
      this.reject(`${name} must match ${pattern}, not ${brief(word)}`);
    }
    return word;
  }

  /** The next word, which must be one of `choices`. */
  oneOf<T extends string>(name: string, choices: readonly T[]): T {
    const word = this.word(name);
    return choices.find((choice) => choice === word) ??
      this.reject(`${name} must be one of ${choices.join(", ")}, not ${brief(word)}`);
  }

  /** An integer from `min` to `max`. */
  int(name: string, min: number, max: number): number {
    const word = this.word(name);
    if (!INTEGER.test(word)) this.reject(`${name} must be an integer, not ${brief(word)}`);
    return this.#within(word, { name, min, max });
  }

  /** `count` integers from `min` to `max`. */
  ints(name: string, count: number, min: number, max: number): number[] {
    return Array.from({ length: count }, () => this.int(name, min, max));
  }

  /** A decimal number from `min` to `max`. */
  float(name: string, min: number, max: number): number {
    const word = this.word(name);
    if (!DECIMAL.test(word)) this.reject(`${name} must be a number, not ${brief(word)}`);
    return this.#within(word, { name, min, max });
  }

  /** Whether this line has no more words. */
  atLineEnd(): boolean {
    this.#skipBlanks();
    return this.#at === this.#text.length || this.#text[this.#at] === "\n";
  }

  /** Whether only white space is left. */
  atEnd(): boolean {
    let at = this.#at;
    while (at < this.#text.length && isSpace(this.#text.charCodeAt(at))) at++;
    return at === this.#text.length;
  }

  /** Moves to the next line. This one must have no more words. */
  endLine(): void {
    if (this.#anyLayout) return;
    if (!this.atLineEnd()) this.reject(`the line should end before ${brief(this.word("a word"))}`);
    if (this.#at === this.#text.length) return;
    this.#at++;
    this.#line++;
  }

  /** Checks that only white space is left. */
  end(): void {
    if (this.atEnd()) return;
    while (this.atLineEnd()) this.endLine();
    this.reject(`the text should end before ${brief(this.word("a word"))}`);
  }

  /** Refuses the text at the current line. */
  reject(reason: string): never {
    throw new Rejection(reason, this.#line);
  }

  #within(word: string, { name, min, max }: { name: string; min: number; max: number }): number {
    const value = Number(word);
    if (value >= min && value <= max) return value;
    return this.reject(`${name} must be from ${min} to ${max}, not ${brief(word)}`);
  }

  #skipBlanks(): void {
    for (; isSpace(this.#text.charCodeAt(this.#at)); this.#at++) {
      if (this.#text[this.#at] !== "\n") continue;
      if (!this.#anyLayout) return;
      this.#line++;
    }
  }
}

function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

function brief(word: string): string {
  return word.length > 40 ? word.slice(0, 40) + "…" : word;
}

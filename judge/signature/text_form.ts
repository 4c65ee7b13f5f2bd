/** The plain text in which a program reads a version 2 case, and prints its result. */
import { type Contract, fieldsOf, type ValueType } from "./contract.ts";
import { fitCase, fitResult, Misfit, replyTypes } from "./fit.ts";
import { plainIntegerAt } from "./read_fields.ts";
import { type Returned, Spelled, type Value } from "./value.ts";

const WORD_KINDS = /^(int|long|float|bool|bits|node)$/;
const INTS: ValueType = { kind: "list", of: { kind: "int" } };
/** Empty strings take up no text at its end, so that does not bound how many there are. */
const MAX_EMPTY_ITEMS = 1_000_000;

/** Whether a value of this type is a whole line, which may be empty. */
export function isLine(type: ValueType): boolean {
  return /^(string|line|char)$/.test(type.kind) ||
    (type.kind === "list" && type.of.kind === "char");
}

/** The type of the items that follow a count, where `undefined` is words on one line. */
export function rowTypeOf(type: ValueType): ValueType | undefined {
  if (type.kind === "list") return WORD_KINDS.test(type.of.kind) ? undefined : type.of;
  return type.kind === "graph" ? INTS : undefined;
}

function write(value: Value, type: ValueType): string {
  if (!Array.isArray(value)) return `${value}\n`;
  if (isLine(type)) return `${value.join("")}\n`;
  const row = rowTypeOf(type);
  const words = (items: Value[]): string => `${items.map(String).join(" ")}\n`;
  if (type.kind === "random") {
    return `${value.length}\n${value.map((pair) => words(pair as Value[])).join("")}`;
  }
  const items = row
    ? value.map((item) => write(item, row)).join("")
    : value.length > 0
    ? words(value)
    : "";
  return `${value.length}\n${items}`;
}

export function writeCase(values: Value[], contract: Contract): string {
  const text = fieldsOf(contract).map(({ type }, at) => write(values[at], type)).join("");
  if (contract.kind !== "design") return text;
  const calls = (values.at(-1) as Value[][]).map(([name, ...args]) => {
    const { parameters } = contract.methods.find((method) => method.name === name)!;
    return `${name}\n${parameters.map(({ type }, at) => write(args[at], type)).join("")}`;
  });
  return `${text}${calls.length}\n${calls.join("")}`;
}

export function writeResult(
  result: Value,
  { contract, values }: { contract: Contract; values: Value[] },
): string {
  const replies = contract.kind === "design" ? result as Value[] : [result];
  return replyTypes(contract, values).map((type, at) => type ? write(replies[at], type) : "").join(
    "",
  );
}

/** Throws a `Misfit` that says where the text goes wrong. */
export function readCase(text: string, contract: Contract): Value[] {
  const reader = new TextReader(text);
  const values = fieldsOf(contract).map(({ name, type }) => {
    try {
      return reader.read(type);
    } catch (error) {
      throw error instanceof Misfit ? new Misfit(`at "${name}", ${error.message}`) : error;
    }
  });
  if (contract.kind === "design") {
    values.push(reader.several(() => {
      const name = reader.word();
      const method = contract.methods.find((each) => each.name === name);
      if (!method) throw new Misfit(`there is no method ${name.slice(0, 40)}`);
      return [name, ...method.parameters.map(({ type }) => reader.read(type))];
    }));
  }
  reader.end();
  return fitCase(values, contract);
}

export function readResult(
  text: string,
  { contract, values }: { contract: Contract; values: Value[] },
): Value {
  const reader = new TextReader(text);
  const replies = replyTypes(contract, values).map((type) => type ? reader.read(type) : null);
  reader.end();
  return fitResult(contract.kind === "design" ? replies : replies[0], { contract, values });
}

/** What a word stands for, whichever type is wanted of it. */
export function valueOfWord(word: string): Returned {
  if (/^-?\d{1,15}$/.test(word)) return Number(word) || 0;
  if (word === "true" || word === "false" || word === "null") return JSON.parse(word);
  return new Spelled(/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(word) ? "number" : "other", word);
}

class TextReader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  read(type: ValueType): Returned {
    if (isLine(type)) return this.#line();
    if (WORD_KINDS.test(type.kind)) return this.#value();
    const row = rowTypeOf(type);
    const word = (): Returned => this.#value();
    return this.several(
      row ? () => this.read(row) : type.kind === "random" ? () => [word(), word()] : word,
    );
  }

  several(readItem: () => Returned): Returned[] {
    const count = this.word();
    if (!/^\d+$/.test(count) || Number(count) > this.#text.length + MAX_EMPTY_ITEMS) {
      throw new Misfit(
        `line ${this.#lineNumber()} should begin a list with its count, and has ${
          count.slice(0, 40)
        }`,
      );
    }
    return Array.from({ length: Number(count) }, readItem);
  }

  word(): string {
    const text = this.#text;
    while (text.charCodeAt(this.#at) <= 32) this.#at++;
    const start = this.#at;
    while (text.charCodeAt(this.#at) > 32) this.#at++;
    if (start === this.#at) throw new Misfit("the text ends too early");
    return text.slice(start, this.#at);
  }

  end(): void {
    if (!/[^\0- ]/.test(this.#text.slice(this.#at))) return;
    const word = this.word().slice(0, 40);
    throw new Misfit(`the text should end before ${word}, on line ${this.#lineNumber()}`);
  }

  #value(): Returned {
    while (this.#text.charCodeAt(this.#at) <= 32) this.#at++;
    const { value, end } = plainIntegerAt(this.#text, this.#at);
    if (end === this.#at) return valueOfWord(this.word());
    this.#at = end;
    return value;
  }

  #line(): string {
    const restOfLine = (): string => {
      const lineFeed = this.#text.indexOf("\n", this.#at);
      const line = this.#text.slice(this.#at, lineFeed < 0 ? undefined : lineFeed);
      this.#at = Math.min(this.#text.length, this.#at + line.length + 1);
      return line;
    };
    const isBegun = this.#at > 0 && this.#text[this.#at - 1] !== "\n";
    if (isBegun && restOfLine().trim()) {
      throw new Misfit(`line ${this.#lineNumber() - 1} is too long`);
    }
    return restOfLine();
  }

  #lineNumber(): number {
    return this.#text.slice(0, this.#at).split("\n").length;
  }
}

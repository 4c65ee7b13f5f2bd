/** Reads a package's YAML files, and as much of a broken one as cannot change a verdict. */
import { type Document, isScalar, parseDocument, visit } from "yaml";
import { KataError } from "../../support/errors.ts";
import { readText, statOf } from "../../support/files.ts";

/** Many times what a real package needs, and little enough to parse at once. */
const MAX_KIB = 64;
const MAX_FAULTS = 100;

export interface YamlOptions {
  /** The keys that decide how a submission is judged. Doubt about one of them is an error. */
  judgingKeys: readonly string[];
  warnings: string[];
}

/** A YAML mapping. Every scalar in it is text, and every getter names the file and key at fault. */
export class Mapping {
  readonly file: string;
  readonly #values: Map<string, unknown>;
  readonly #prefix: string;

  constructor(
    file: string,
    { values = {}, prefix = "" }: { values?: object; prefix?: string } = {},
  ) {
    const given = Object.entries(values).filter(([, value]) => !isNull(value));
    this.file = file;
    this.#values = new Map(given);
    this.#prefix = prefix;
  }

  keys(): string[] {
    return [...this.#values.keys()];
  }

  has(key: string): boolean {
    return this.#values.has(key);
  }

  text(key: string): string | undefined {
    const value = this.#values.get(key);
    if (value === undefined || typeof value === "string") return value;
    return this.refuse(key, "must be text");
  }

  /** The text that these keys lead to, if any. It never refuses, so it suits what is only shown. */
  textAt(keys: string[]): string | undefined {
    const found = keys.slice(1).reduce(
      (value, key) => isMap(value) ? value[key] : undefined,
      this.#values.get(keys[0]),
    );
    return typeof found === "string" ? found : undefined;
  }

  /** A list of words, or one text of words separated by spaces. */
  words(key: string): string[] | undefined {
    const value = this.#values.get(key);
    if (value === undefined) return undefined;
    if (typeof value === "string") return value.split(/\s+/).filter(Boolean);
    if (Array.isArray(value) && value.every((word) => typeof word === "string")) return value;
    return this.refuse(key, "must be words, or a list of them. No other form is supported");
  }

  /** In lower case. */
  wordsAmong(key: string, known: string[]): string[] {
    const words = (this.words(key) ?? []).map((word) => word.toLowerCase());
    const other = words.find((word) => !known.includes(word));
    if (other === undefined) return words;
    const supported = known.join(", ");
    return this.refuse(key, `is "${other}", which is not supported. Supported: ${supported}`);
  }

  number(key: string, { above = -Infinity } = {}): number | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    if (Number.isFinite(Number(text)) && Number(text) > above) return Number(text);
    return this.refuse(key, `must be a number${above === 0 ? " above 0" : ""}, not "${text}"`);
  }

  oneOf<T extends string>(key: string, choices: readonly T[]): T | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    return choices.find((choice) => choice === text.toLowerCase()) ??
      this.refuse(key, `must be one of ${choices.join(", ")}, not "${text}"`);
  }

  mapping(key: string): Mapping {
    const values = this.#values.get(key) ?? {};
    if (!isMap(values)) return this.refuse(key, "must hold indented KEY: VALUE lines");
    return new Mapping(this.file, { values, prefix: `${this.#prefix}${key}.` });
  }

  refuse(key: string, rule: string): never {
    throw new KataError(this.file, `"${this.#prefix}${key}" ${rule}.`);
  }
}

export function readYaml(file: string, options: YamlOptions): Mapping {
  if ((statOf(file)?.size ?? 0) > MAX_KIB * 1024) {
    const problem = `it is over the ${MAX_KIB} KiB that a YAML file may have. Shorten it.`;
    throw new KataError(file, problem);
  }
  const text = readText(file);
  const whole = parse(text);
  const values = "values" in whole ? whole.values : recover(text, { file, ...options });
  const { judgingKeys } = options;
  for (const key of Object.keys(values)) {
    const meant = judgingKeys.find((known) => isSlipFor(key, known));
    if (meant && !judgingKeys.includes(key)) {
      throw new KataError(file, `"${key}" is not a known key. Did you mean "${meant}"?`);
    }
  }
  return new Mapping(file, { values });
}

/** A key in capitals, or a letter or two away from a real one, was meant to have an effect. */
function isSlipFor(key: string, known: string): boolean {
  const typed = key.toLowerCase().replace(/[- ]/g, "_");
  let [start, end] = [0, 0];
  const shorter = Math.min(typed.length, known.length);
  while (start < shorter && typed[start] === known[start]) start++;
  while (start + end < shorter && typed.at(-1 - end) === known.at(-1 - end)) end++;
  return Math.max(typed.length, known.length) - start - end <= (known.length > 4 ? 2 : 1);
}

function parse(text: string): { values: Record<string, unknown> } | { problem: string } {
  const document = parseDocument(text, {
    schema: "failsafe",
    prettyErrors: false,
    merge: true,
    // The parser's own check compares every key with every other.
    uniqueKeys: false,
  });
  if (document.errors.length > 0) return { problem: document.errors[0].message.split("\n")[0] };
  const twice = repeatedKey(document);
  if (twice !== undefined) return { problem: `"${twice}" is there twice` };
  try {
    const values: unknown = document.toJS();
    if (isNull(values)) return { values: {} };
    return isMap(values) ? { values } : { problem: "it is not of the form KEY: VALUE" };
  } catch {
    return { problem: "it has an alias that is unknown, or used too often" };
  }
}

function repeatedKey(document: Document): string | undefined {
  let repeated: string | undefined;
  visit(document, {
    Map(_, { items }): void {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) repeated ??= String(key.value);
        seen.add(key.value);
      }
    },
  });
  return repeated;
}

/** Reads each top-level key by itself, so that a fault in one cannot spoil another. */
function recover(
  text: string,
  { file, judgingKeys, warnings }: YamlOptions & { file: string },
): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  const badLines: number[] = [];
  let line = 1;
  for (const block of text.split(/^(?=[^\s#-])/m)) {
    const spaced = block.replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "    "));
    const read = parse(spaced.replaceAll("\u00a0", " "));
    const twice = "values" in read && Object.keys(read.values).find((key) => key in values);
    const problem = "problem" in read ? read.problem : twice && `"${twice}" is there twice`;
    if (problem) {
      const atStake = block.matchAll(/^[^\S\n]*["']?(\w+)/gm).map(([, key]) => key.toLowerCase())
        .find((key) => judgingKeys.includes(key));
      if (atStake) {
        const doubt = `"${atStake}" decides verdicts, and is not valid YAML`;
        throw new KataError(file, `line ${line}: ${doubt}: ${problem}. Correct it.`);
      }
    } else if ("values" in read) Object.assign(values, read.values);
    if (problem || "problem" in parse(block)) badLines.push(line);
    if (badLines.length > MAX_FAULTS) {
      const faults = `it has over ${MAX_FAULTS} faults, the first at line ${badLines[0]}`;
      throw new KataError(file, `${faults}. Write it as YAML, in KEY: VALUE lines.`);
    }
    line += block.split("\n").length - 1;
  }
  const where = badLines.length > 0 ? ` at line ${badLines.slice(0, 5).join(", ")}` : "";
  warnings.push(`${file} is not valid YAML${where}, so it was read key by key.`);
  return values;
}

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isNull(value: unknown): boolean {
  return value === null || value === undefined || value === "" || value === "~" || value === "null";
}

import { didYouMean } from "../support/suggest.ts";
import {
  type Field,
  layersOf,
  type Length,
  lengthFieldsOf,
  SCALARS,
  separatorFor,
  type Signature,
  type Type,
} from "./signature.ts";

export interface WrittenSignature {
  input: string;
  arguments?: string;
  returns: string;
}

/** Its message says what is wrong with the signature, and how to write it. */
export class SignatureError extends Error {}

const BASES = [...SCALARS, "linked", "tree"];
const MAX_DEPTH = 4;

export function parseSignature(written: WrittenSignature): Signature {
  const fields: Field[] = [];
  for (const text of written.input.split(",")) fields.push(parseField(text.trim(), fields));
  for (const field of fields) checkOpenLengths(field, field === fields.at(-1));
  return {
    fields,
    parameters: pickParameters(fields, written.arguments),
    returns: parseType(written.returns, (length) => {
      if (length.trim() === "") return { kind: "line" };
      throw new SignatureError(`"returns" takes no lengths. Remove "${length}".`);
    }),
  };
}

function parseField(text: string, earlier: Field[]): Field {
  const [, name, typeText] = text.match(/^([a-z][a-z0-9]*(?:_[a-z0-9]+)*)\s*:(.*)$/s) ?? [];
  if (!name) {
    throw new SignatureError(
      `"${text}" is not a field. Write a snake_case name and a type: n: int`,
    );
  }
  if (earlier.some((field) => field.name === name)) {
    throw new SignatureError(`two fields are called "${name}". Rename one.`);
  }
  return { name, type: parseType(typeText, (length) => parseLength(length.trim(), earlier)) };
}

function parseType(written: string, readLength: (text: string) => Length): Type {
  const text = written.trim();
  const [, base, count, brackets] = text.match(/^(\w+)(?:\(([^()]*)\))?((?:\[[^[\]]*\])*)$/) ?? [];
  if (!base) throw new SignatureError(`"${text}" is not a type. Write one like int or int[n].`);
  const lengths = Array.from(brackets.matchAll(/\[([^\]]*)\]/g), (match) => readLength(match[1]));
  if (lengths.length > MAX_DEPTH) {
    throw new SignatureError(`"${text}" nests more than ${MAX_DEPTH} lists. Flatten it.`);
  }
  const scalar = SCALARS.find((kind) => kind === base);
  let type: Type;
  if (base === "linked" || base === "tree") type = { kind: base, length: readLength(count ?? "") };
  else if (scalar && count === undefined) type = { kind: scalar };
  else if (scalar) throw new SignatureError(`"${text}" needs square brackets: ${base}[${count}]`);
  else {
    const advice = didYouMean(base, BASES) || ` The types are ${BASES.join(", ")}.`;
    throw new SignatureError(`"${base}" is not a type.${advice}`);
  }
  return lengths.reduceRight<Type>((of, length) => ({ kind: "list", of, length }), type);
}

function parseLength(text: string, earlier: Field[]): Length {
  if (text === "") return { kind: "line" };
  if (text === "*") return { kind: "rest" };
  if (/^[1-9]\d{0,8}$/.test(text)) return { kind: "fixed", count: Number(text) };
  const [, name, sign, offset] = text.match(/^(\w+)(?:\s*([+-])\s*(\d{1,9}))?$/) ?? [];
  if (!earlier.some((field) => field.name === name && field.type.kind === "int")) {
    throw new SignatureError(`the length "${text}" must be a count or an earlier int field.`);
  }
  return { kind: "field", name, offset: sign ? Number(sign + offset) : 0 };
}

function checkOpenLengths({ name, type }: Field, isLastField: boolean): void {
  for (const layer of layersOf(type)) {
    if (!("length" in layer)) continue;
    if (layer.length.kind === "rest" && !(isLastField && layer === type)) {
      throw new SignatureError(`in "${name}", [*] can only be the last field's outermost length.`);
    }
    if (layer.length.kind === "line" && layer.kind === "list" && separatorFor(layer.of) === "\n") {
      throw new SignatureError(`in "${name}", [] can only hold words. Use [n] or [*].`);
    }
  }
}

function pickParameters(fields: Field[], written: string | undefined): Field[] {
  if (written === undefined) {
    const lengths = lengthFieldsOf(fields);
    return fields.filter(({ name }) => !lengths.includes(name));
  }
  return written.split(",").map((text) => text.trim()).map((name, index, names) => {
    const field = fields.find((candidate) => candidate.name === name);
    if (field && names.indexOf(name) === index) return field;
    if (field) throw new SignatureError(`"arguments" names "${name}" twice. Remove one.`);
    const suggestion = didYouMean(name, fields.map((other) => other.name));
    throw new SignatureError(`"arguments" names "${name}", which is not in "input".${suggestion}`);
  });
}

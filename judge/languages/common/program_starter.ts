import {
  type Length,
  lengthFieldsOf,
  separatorFor,
  type Signature,
  type Type,
} from "../../signature/signature.ts";
import type { Starter } from "../language.ts";
import {
  camelCased,
  type Code,
  type Dialect,
  freeName,
  layOut,
  type ListType,
  type Reading,
} from "./dialect.ts";

const INDICES = ["i", "j", "k", "l", "m0"];

export function programStarter(dialect: Dialect, comment = "//"): Starter {
  return { comment, plain: dialect.plain, typed: (signature) => typedProgram(signature, dialect) };
}

/** A whole program: a typed `solution`, and a `main` that reads and prints as the signature says. */
function typedProgram({ fields, parameters, returns }: Signature, dialect: Dialect): string {
  const sigil = dialect.sigil ?? "";
  const nameOf = (name: string): string => {
    const spelled = dialect.camelCase ? camelCased(name) : name;
    const isTaken = /^(item\d|result|m0|[ijkl])$/.test(spelled);
    return sigil + (isTaken ? `${spelled}_` : freeName(spelled, dialect.reserved));
  };
  const types: Type[] = [];

  const countOf = (length: Length): string | undefined => {
    if (length.kind === "fixed") return String(length.count);
    if (length.kind !== "field") return undefined;
    const { name, offset } = length;
    return nameOf(name) + (offset ? ` ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}` : "");
  };

  function read(type: Type, { name, depth }: { name: string; depth: number }): Reading {
    types.push(type);
    if (type.kind === "list") {
      const { length } = type;
      const item = read(type.of, { name: `${sigil}item${depth + 1}`, depth: depth + 1 });
      const isOpen = length.kind === "line" || length.kind === "rest";
      const more = isOpen ? dialect.more[length.kind] : undefined;
      const index = sigil + INDICES[depth];
      const code = dialect.readList({ name, type, index, count: countOf(length), more, item });
      return { code: length.kind === "line" ? [dialect.skipBlanks, ...code] : code, value: name };
    }
    if (!("length" in type)) return { code: [], value: dialect.read[type.kind] };
    const suffix = dialect.camelCase ? "Items" : "_items";
    const values = read(listBehind(type), { name: name + suffix, depth });
    return { code: values.code, value: dialect.toNodes[type.kind](values.value) };
  }

  function print(value: string, { type, depth }: { type: Type; depth: number }): Code {
    types.push(type);
    if (type.kind === "list") {
      const separator = separatorFor(type.of);
      return dialect.each(value, {
        index: sigil + INDICES[depth],
        between: separator ? dialect.printText(JSON.stringify(separator)) : undefined,
        body: (item) => print(item, { type: type.of, depth: depth + 1 }),
      });
    }
    if (!("length" in type)) return [dialect.print(value, type.kind)];
    const name = `${sigil}item0`;
    return [
      dialect.declare(name, listBehind(type), dialect.fromNodes[type.kind](value)),
      ...print(name, { type: listBehind(type), depth }),
    ];
  }

  const reading = fields.flatMap((field) => {
    const name = nameOf(field.name);
    const { code, value } = read(field.type, { name, depth: 0 });
    const isUsed = parameters.includes(field) || lengthFieldsOf(fields).includes(field.name);
    return [
      ...code,
      ...value === name ? [] : [dialect.declare(name, field.type, value)],
      ...isUsed || !dialect.discard ? [] : [dialect.discard(name)],
    ];
  });
  const named = parameters.map(({ name, type }) => ({ name: nameOf(name), type }));
  const call = `solution(${named.map(({ name }) => name).join(", ")})`;
  const main = [
    ...reading,
    dialect.declare(`${sigil}result`, returns, call),
    ...print(`${sigil}result`, { type: returns, depth: 0 }),
    dialect.printText('"\\n"'),
  ];
  return layOut(dialect.file({ parameters: named, returns, main, types }), dialect.indent);
}

/** Nodes are read and printed as a list: of integers, or for a tree of words, since some are `null`. */
function listBehind({ kind, length }: Extract<Type, { kind: "linked" | "tree" }>): ListType {
  return { kind: "list", of: { kind: kind === "linked" ? "int" : "string" }, length };
}

/** Holds what a function returned, or a user typed, to a type. */
import { type Contract, fieldsOf, innermost, resultTypeOf, type ValueType } from "./contract.ts";
import { brief } from "./notation.ts";
import { InputMismatch } from "./read_fields.ts";
import { type Returned, Spelled, type Value } from "./value.ts";

/** A value is not of the type that is wanted. */
export class Misfit extends InputMismatch {}

const INT: ValueType = { kind: "int" };
const WORDS = {
  int: "an integer",
  long: "an integer",
  bits: "an integer of 32 bits",
  float: "a number",
  bool: "true or false",
  string: "a string",
  line: "a string",
  char: "one character",
  linked: "a linked list",
  tree: "a tree",
  node: "a node of the tree",
  graph: "a graph",
  random: "a list with random links",
  list: "a list",
};

export function describeType(type: ValueType): string {
  if (type.kind !== "list") return WORDS[type.kind];
  const item = describeType(type.of);
  const plural = type.of.kind === "bool"
    ? "booleans"
    : item.replace(/^(?:an?|one) (linked list|\w+)/, "$1s");
  return `a list of ${plural}`;
}

/**
 * `given` as a value of `type`. It forgives what languages differ in, such as 3.0 for 3, 1 for true,
 * and a string for a list of characters. `name` is what a message calls it.
 */
export function fit(given: Returned, { type, name }: { type: ValueType; name: string }): Value {
  const path: number[] = [];
  const refuse = (value: Returned, wanted: string): never => {
    const shown = isNothing(value) ? `nothing (${brief(value)})` : brief(value);
    const place = name + path.map((step) => `[${step}]`).join("");
    throw new Misfit(`${place} should be ${wanted}, and is ${shown}`);
  };
  const each = (items: Returned[], fitItem: (item: Returned) => Value): Value[] => {
    const depth = path.push(0) - 1;
    const fitted = items.map((item, at) => (path[depth] = at, fitItem(item)));
    path.pop();
    return fitted;
  };
  const indexUpTo = (value: Returned, [least, most]: number[]): number =>
    Number.isInteger(value) && least <= Number(value) && Number(value) <= most
      ? Number(value)
      : refuse(value, `from ${least} to ${most}`);

  function fitted(value: Returned, type: ValueType): Value {
    const plain = value instanceof Spelled && value.kind === "number"
      ? numberIn(value.text)
      : value;
    const { kind } = type;
    if (kind === "int" || kind === "long" || kind === "node") {
      if (Number.isSafeInteger(plain) || typeof plain === "bigint") return plain as number;
    } else if (kind === "bits") {
      if (Number.isInteger(plain) && -(2 ** 31) <= Number(plain) && Number(plain) < 2 ** 32) {
        return Number(plain) >>> 0;
      }
    } else if (kind === "float") {
      if (
        typeof plain !== "string" && typeof plain !== "object" && typeof plain !== "boolean" &&
        isFinite(Number(plain))
      ) return Number(plain);
    } else if (kind === "bool") {
      if (typeof plain === "boolean" || plain === 0 || plain === 1) return Boolean(plain);
    } else if (kind === "string" || kind === "line" || kind === "char") {
      if (typeof plain === "string" && (kind !== "char" || plain.length === 1)) return plain;
    } else if (kind === "list") {
      const items = typeof plain === "string" && type.of.kind === "char" ? [...plain] : plain;
      if (type.of.kind === "int" && Array.isArray(items) && items.every(Number.isSafeInteger)) {
        return items as number[];
      }
      if (Array.isArray(items)) return each(items, (item) => fitted(item, type.of));
    } else if (isNothing(plain)) return [];
    else if (Array.isArray(plain)) {
      return each(plain, (item) => nodeItem(item, { kind, count: plain.length }));
    }
    return refuse(value, describeType(type));
  }

  function nodeItem(item: Returned, { kind, count }: { kind: string; count: number }): Value {
    if (kind === "linked" || kind === "tree") {
      return kind === "tree" && item === null ? null : fitted(item, INT);
    }
    if (!Array.isArray(item)) return refuse(item, "a list");
    if (kind === "graph") {
      return each(item, (neighbor) => indexUpTo(fitted(neighbor, INT), [1, count]));
    }
    if (item.length !== 2) refuse(item, "a value and an index");
    return [fitted(item[0], INT), item[1] === null ? null : indexUpTo(item[1], [0, count - 1])];
  }

  return fitted(given, type);
}

export function isNothing(value: Returned): boolean {
  return value === null || (value instanceof Spelled && value.kind === "nothing");
}

function numberIn(text: string): number | bigint {
  return /^-?\d{16,}$/.test(text) && !Number.isSafeInteger(Number(text))
    ? BigInt(text)
    : Number(text);
}

/** The type of each of a case's results: one, or a design's reply to each call. */
export function replyTypes(contract: Contract, values: Value[]): (ValueType | undefined)[] {
  if (contract.kind !== "design") return [resultTypeOf(contract)];
  const types = new Map(contract.methods.map(({ name, returns }) => [name, returns]));
  return (values.at(-1) as Value[][]).map(([name]) => types.get(name as string));
}

/** A case's result. A design's is its list of replies, with `null` where a method returns nothing. */
export function fitResult(
  given: Returned,
  { contract, values }: { contract: Contract; values: Value[] },
): Value {
  const types = replyTypes(contract, values);
  if (contract.kind !== "design") {
    const changed = contract.methods[0].parameters[contract.changes ?? -1];
    return fit(given, { type: types[0]!, name: changed?.name ?? "the result" });
  }
  if (!Array.isArray(given) || given.length !== types.length) {
    throw new Misfit(`there should be a reply to each of the ${types.length} calls`);
  }
  return types.map((type, at) =>
    type ? fit(given[at], { type, name: `the result of call ${at + 1}` }) : null
  );
}

/** A case's values, each of its type and within what that type can hold. */
export function fitCase(given: Returned[], contract: Contract): Value[] {
  const fitAll = (
    args: Returned[],
    { name, parameters }: Pick<Contract["methods"][0], "name" | "parameters">,
  ): Value[] => {
    if (args.length === parameters.length) {
      return parameters.map((each, at) => within32Bits(fit(args[at], each), each));
    }
    const names = parameters.map((each) => each.name).join(", ");
    throw new Misfit(
      `${name}(${names}) takes ${parameters.length} values, and is given ${args.length}`,
    );
  };
  const fields = fieldsOf(contract);
  if (contract.kind === "design") {
    const calls = (given.at(-1) as Returned[][]).map(([name, ...args]) => {
      const method = contract.methods.find((each) => each.name === name);
      if (method) return [method.name, ...fitAll(args, method)];
      throw new Misfit(
        `there is no method ${brief(name)}, only ${
          contract.methods.map(({ name }) => name).join(", ")
        }`,
      );
    });
    return [...fitAll(given.slice(0, -1), { name: contract.className, parameters: fields }), calls];
  }
  const values = fitAll(given, { name: contract.methods[0].name, parameters: fields });
  const tree = values[fields.findIndex(({ type }) => type.kind === "tree")] as Value[];
  for (const [at, { name, type }] of fields.entries()) {
    if (type.kind === "node" && !tree.includes(values[at])) {
      throw new Misfit(`${name} is no value in the tree`);
    }
    const isCycle = name === contract.cycle;
    if (
      isCycle && !(-1 <= Number(values[at]) && Number(values[at]) < (values[0] as Value[]).length)
    ) {
      throw new Misfit(`${name} should be a position in the list, or -1`);
    }
    if (type.kind === "tree" && hasOrphan(values[at] as Value[])) {
      throw new Misfit(`${name} has a node with no parent`);
    }
  }
  return values;
}

function within32Bits(value: Value, { name, type }: { name: string; type: ValueType }): Value {
  if (!/^(int|linked|tree)$/.test(innermost(type))) return value;
  const isWide = (item: Value): boolean =>
    Array.isArray(item) ? item.some(isWide) : item !== null && (Number(item) | 0) !== Number(item);
  if (isWide(value)) throw new Misfit(`${name} holds an integer that does not fit in 32 bits`);
  return value;
}

function hasOrphan(levelOrder: Value[]): boolean {
  let places = 1;
  return levelOrder.some((value, at) => value !== null && at >= (places += 2) - 2);
}

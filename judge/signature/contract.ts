/** What a call is given and must give back. docs/kata-format.md says how a kata writes it. */
import type { Bound } from "./bound.ts";
import type { Scalar, Signature } from "./signature.ts";
import type { Value } from "./value.ts";

export type NodeKind = "linked" | "tree" | "graph" | "random";

/**
 * `bits` is 32 bits, signed or not as the attempt likes. A `node` is one of the nodes of the first
 * parameter that is a tree. `isList` says that the customary type is a growable list, not an array.
 */
export type ValueType =
  | { kind: Scalar | "bits" | NodeKind | "node" }
  | { kind: "list"; of: ValueType; isList?: boolean };

export interface Parameter {
  name: string;
  type: ValueType;
}

export interface Method {
  name: string;
  parameters: Parameter[];
  /** Absent if it returns nothing. */
  returns?: ValueType;
}

export interface Contract {
  /** One function; a class and a list of calls on it; or two methods, the second undoing the first. */
  kind: "function" | "design" | "roundTrip";
  /** `Solution` for a function. */
  className: string;
  /** The constructor's. */
  parameters: Parameter[];
  methods: Method[];
  /** The number of the parameter that the function changes in place. That is then its result. */
  changes?: number;
  /** A field that is no argument: the index in the first parameter that its last node leads to, or -1. */
  cycle?: string;
  /** Whether the result must share no node with the arguments. */
  copy?: boolean;
  /** How many levels of the result, from the outside, may be in any order. */
  anyOrder?: number;
  bounds: Bound[];
  /** The same, as the group `hard` widens them. */
  hardBounds: Bound[];
}

/** A version 1 signature's function. */
export function contractOf({ parameters, returns }: Signature): Contract {
  const methods = [{ name: "solution", parameters, returns }];
  return {
    kind: "function",
    className: "Solution",
    parameters: [],
    methods,
    bounds: [],
    hardBounds: [],
  };
}

/** What a case holds. After these, a design's has its calls, each a name and then its arguments. */
export function fieldsOf({ kind, parameters, methods: [first], cycle }: Contract): Parameter[] {
  if (kind === "design") return parameters;
  return [...first.parameters, ...cycle ? [{ name: cycle, type: { kind: "int" } } as const] : []];
}

/** The type of what is judged, unless that is a design's list of replies. */
export function resultTypeOf({ methods, changes }: Contract): ValueType | undefined {
  const { parameters, returns } = methods.at(-1)!;
  return changes === undefined ? returns : parameters[changes].type;
}

export function innermost(type: ValueType): Exclude<ValueType, { kind: "list" }>["kind"] {
  return type.kind === "list" ? innermost(type.of) : type.kind;
}

/** The kind of nodes that a value of this type is made of, if any. */
export function nodeKindOf(type: ValueType | undefined): NodeKind | undefined {
  const kind = type && innermost(type);
  if (kind === "node") return "tree";
  return kind === "linked" || kind === "tree" || kind === "graph" || kind === "random"
    ? kind
    : undefined;
}

/** Every kind of nodes that the contract's functions take or return. */
export function nodeKindsIn({ parameters, methods }: Contract): NodeKind[] {
  const types = [parameters, ...methods.map((method) => method.parameters)].flat().map(({ type }) =>
    type
  );
  const all = [...types, ...methods.map(({ returns }) => returns)];
  return [...new Set(all.flatMap((type) => nodeKindOf(type) ?? []))];
}

/** A case's values as a kata's hooks get them. */
export function namedValues(values: Value[], contract: Contract): Record<string, Value> {
  return Object.fromEntries(valueNames(contract).map((name, at) => [name, values[at]]));
}

export function valueNames(contract: Contract): string[] {
  return [
    ...fieldsOf(contract).map(({ name }) => name),
    ...contract.kind === "design" ? ["calls"] : [],
  ];
}

/**
 * What a list of lists stands for, as far as a kata's signature, bounds and tags tell. In doubt it
 * is just a list: a wrong picture is worse than none.
 */
import { type Expression, keyOf, subjectsIn } from "./bound.ts";
import {
  type Contract,
  fieldsOf,
  type Parameter,
  resultTypeOf,
  type ValueType,
} from "./contract.ts";
import type { Length } from "./signature.ts";
import type { Value } from "./value.ts";

export type Look =
  | { kind: "grid" | "intervals" | "interval" }
  | EdgesLook;

export interface EdgesLook {
  kind: "edges";
  /** Nothing says which way an edge leads, so an arrow only shows the order of its two ends. */
  hasArrows: boolean;
  /** The parameter that counts the nodes, and the number of the first, where they are known. */
  count?: string;
  first?: number;
}

const GRAPH_TAGS = ["graphs", "graph"];
const UNDIRECTED_TAGS = ["union-find", "minimum-spanning-tree"];

export function lookOf(
  field: Parameter,
  { contract, tags }: { contract: Contract; tags: string[] },
): Look | undefined {
  const { name, type } = field;
  if (type.kind !== "list") return undefined;
  if (type.of.kind !== "list") {
    const isBeside = fieldsOf(contract).some((other) =>
      other.type.kind === "list" && other.type.of.kind === "list" &&
      lookOf(other, { contract, tags })?.kind === "intervals"
    );
    const isPair = fixedLength(`${name}.length`, contract) === 2;
    return isBeside && isPair && isAtMost([`${name}[0]`, `${name}[1]`], contract)
      ? { kind: "interval" }
      : undefined;
  }
  const cell = type.of.of.kind;
  if (cell === "list") return undefined;
  const written = writtenLength(type.of);
  const width = written?.kind === "fixed"
    ? written.count
    : fixedLength(`${name}[].length`, contract);
  if (width === 2 || width === 3) {
    const edges = edgesLook(field, { contract, tags });
    if (edges) return edges;
  }
  if (width === 2 && /^(int|long|float)$/.test(cell)) {
    const isNamed = /interval|range|meeting/i.test(name);
    const isOrdered = isAtMost([`${name}[][0]`, `${name}[][1]`], contract);
    return isNamed || (isOrdered && tags.includes("intervals")) ? { kind: "intervals" } : undefined;
  }
  const isRectangular = contract.bounds.some(({ trait, subjects }) =>
    trait === "rectangular" && subjects.some((each) => keyOf(each) === name)
  );
  const isSquare = isAtMost([`${name}.length`, `${name}[].length`], contract) ||
    (width !== undefined && width === fixedLength(`${name}.length`, contract));
  return isRectangular || isSquare || written?.kind === "field" ? { kind: "grid" } : undefined;
}

/** Bounds say nothing of a result. It is intervals only if its ends are those of the given ones. */
export function resultLook(
  wanted: Value,
  { contract, looks, args }: { contract: Contract; looks: (Look | undefined)[]; args: Value[] },
): Look | undefined {
  if (contract.changes !== undefined) {
    return looks[contract.changes]?.kind === "edges" ? undefined : looks[contract.changes];
  }
  const type = resultTypeOf(contract);
  if (type?.kind !== "list" || type.of.kind !== "list") return undefined;
  const rows = wanted as Value[][];
  const given = (kind: RegExp): Value[][][] =>
    args.filter((_, at) => kind.test(looks[at]?.kind ?? "")) as Value[][][];
  const ends = new Set(given(/^interval/).flat(2));
  if (ends.size > 0 && rows.every((row) => row.length === 2 && row.every((end) => ends.has(end)))) {
    return { kind: "intervals" };
  }
  // Rows of two may well be positions in the grid.
  const isLikeAGrid = rows[0]?.length > 2 &&
    given(/^grid/).some((grid) => grid.length === rows.length && grid[0].length === rows[0].length);
  return isLikeAGrid ? { kind: "grid" } : undefined;
}

function edgesLook(
  { name, type }: Parameter,
  { contract, tags }: { contract: Contract; tags: string[] },
): EdgesLook | undefined {
  if (!/edges/i.test(name) && !tags.some((tag) => GRAPH_TAGS.includes(tag))) return undefined;
  const hasArrows = !tags.some((tag) => UNDIRECTED_TAGS.includes(tag));
  if (type.kind === "list" && type.of.kind === "list" && type.of.of.kind === "string") {
    return { kind: "edges", hasArrows };
  }
  const counts = fieldsOf(contract).filter(({ type }) => type.kind === "int").map(({ name }) =>
    name
  );
  const length = writtenLength(type);
  if (length) {
    // A list of n pairs beside n is as likely to be points.
    const isOwn = length.kind === "field" && length.name === "n" && length.offset === 0;
    return counts.includes("n") && !isOwn ? { kind: "edges", hasArrows, count: "n" } : undefined;
  }
  const inequalities = contract.bounds.flatMap((bound) => bound.inequalities);
  const isEnd = (side: Expression, at: number): boolean =>
    [`${name}[][]`, `${name}[][${at}]`].includes(keyIn(side) ?? "");
  const limit = inequalities.flatMap(({ low, high }) => isEnd(low, 1) ? subjectsIn(high) : [])
    .find((subject) => subject.path.length === 0);
  if (!limit) return undefined;
  const first = inequalities.find(({ low, high }) => typeof low === "number" && isEnd(high, 0))
    ?.low;
  const count = counts.find((each) => each === keyOf(limit));
  return { kind: "edges", hasArrows, count, first: first as number | undefined };
}

/** A version 1 type says how long a list is. */
function writtenLength(type: ValueType): Length | undefined {
  return (type as { length?: Length }).length;
}

function keyIn(side: Expression): string | undefined {
  return typeof side === "object" && "name" in side ? keyOf(side) : undefined;
}

function isAtMost([lower, higher]: string[], { bounds }: Contract): boolean {
  return bounds.some(({ inequalities }) =>
    inequalities.some(({ low, high }) => keyIn(low) === lower && keyIn(high) === higher)
  );
}

function fixedLength(key: string, { bounds }: Contract): number | undefined {
  const all = bounds.flatMap(({ inequalities }) => inequalities);
  const most = all.find(({ low, high }) => keyIn(low) === key && typeof high === "number")?.high;
  const isLeast = all.some(({ low, high }) => low === most && keyIn(high) === key);
  return isLeast ? most as number : undefined;
}

/** The ways to simplify a version 2 case, by its types. The validator weeds out what breaks a rule. */
import { type TreeNode, treeOf, treeValues } from "../../library/nodes.ts";
import { type Contract, fieldsOf, type ValueType } from "../../signature/contract.ts";
import { readCase, writeCase } from "../../signature/text_form.ts";
import type { Value } from "../../signature/value.ts";

/** Simpler values, each made only when it is tried. */
type Simpler = Iterable<() => Value>;
type Way = (value: Value, type: ValueType) => Simpler;

const INT: ValueType = { kind: "int" };

/** First ways to leave parts out, then ways to make what is left smaller. */
export function valueMoves(contract: Contract): ((input: string) => Iterable<() => string>)[] {
  const types = fieldsOf(contract).map(({ type }) => type);
  return [shorter, smaller].map((way) =>
    function* (input) {
      const values = readCase(input, contract);
      const inCase = function* (): Simpler {
        if (way === shorter) yield* together(values, types);
        yield* eachOf(values, (value, at) =>
          types[at] ? way(value, types[at]) : inCalls(value as Value[][], { contract, way }));
        if (way === smaller) {
          yield* oneFewer(values, types);
        }
      };
      for (const make of inCase()) {
        yield () =>
          writeCase(make() as Value[], contract);
      }
    }
  );
}

function* eachOf(items: Value[], simplify: (item: Value, at: number) => Simpler): Simpler {
  for (const [at, item] of items.entries()) {
    for (const make of simplify(item, at)) yield () => items.with(at, make());
  }
}

/** Stretches to leave out: halves, then quarters, down to single items. */
function* stretches(length: number): Iterable<[start: number, count: number]> {
  for (let count = length; count > 0; count = count === 1 ? 0 : Math.ceil(count / 2)) {
    for (let start = 0; start < length; start += count) yield [start, count];
  }
}

/** Lists of one length often belong together, item by item. */
function* together(values: Value[], types: ValueType[]): Simpler {
  const lengths = types.map(({ kind }, at) => kind === "list" ? (values[at] as Value[]).length : 0);
  for (const length of new Set(lengths.filter((each, at) => lengths.indexOf(each) < at))) {
    for (const stretch of stretches(length)) {
      yield () =>
        values.map((value, at) =>
          lengths[at] === length ? (value as Value[]).toSpliced(...stretch) : value
        );
    }
  }
}

/** A number such as a capacity may go down only together with an item or a call. */
function* oneFewer(values: Value[], types: ValueType[]): Simpler {
  for (const [at, number] of values.entries()) {
    if (typeof number !== "number" || number < 1) continue;
    for (const [place, items] of values.entries()) {
      if (!Array.isArray(items) || (types[place] && types[place].kind !== "list")) continue;
      for (const item of items.keys()) {
        yield () => values.with(at, number - 1).with(place, items.toSpliced(item, 1));
      }
    }
  }
}

function* inCalls(calls: Value[][], { contract, way }: { contract: Contract; way: Way }): Simpler {
  if (way === shorter) {
    for (const stretch of stretches(calls.length)) yield () => calls.toSpliced(...stretch);
  }
  yield* eachOf(calls, (call) => {
    const { parameters } = contract.methods.find(({ name }) => name === (call as Value[])[0])!;
    return eachOf(
      call as Value[],
      (value, at) => at === 0 ? [] : way(value, parameters[at - 1].type),
    );
  });
}

function* shorter(value: Value, type: ValueType): Simpler {
  if (type.kind === "string") {
    const text = value as string;
    for (const [start, count] of stretches(text.length)) {
      yield () => text.slice(0, start) + text.slice(start + count);
    }
  }
  if (!Array.isArray(value)) return;
  if (type.kind === "tree") return yield* pruned(value as (number | null)[]);
  for (const [start, count] of stretches(value.length)) {
    const moved = (index: number): number | null =>
      index < start ? index : index < start + count ? null : index - count;
    const renumbered = (item: Value): Value => {
      const row = item as number[];
      if (type.kind === "random") return [row[0], row[1] === null ? null : moved(row[1])];
      return type.kind === "graph"
        ? row.flatMap((to) => moved(to - 1) === null ? [] : [moved(to - 1)! + 1])
        : item;
    };
    const rest = (): Value[] => value.toSpliced(start, count).map(renumbered);
    // What is left of a graph must still be reached from its first node.
    if (type.kind !== "graph" || isConnected(rest() as number[][])) yield rest;
  }
  if (type.kind !== "list") return;
  const rows = value as Value[][];
  if (type.of.kind === "list" && rows.length > 1) {
    for (const stretch of stretches(rows[0].length)) {
      yield () => rows.map((row) => row.toSpliced(...stretch));
    }
  }
  yield* eachOf(value, (item) => shorter(item, type.of));
}

function isConnected(rows: number[][]): boolean {
  const reached = new Set(rows.length > 0 ? [1] : []);
  for (const node of reached) rows[node - 1].forEach((to) => reached.add(to));
  return reached.size === rows.length;
}

/** Each node in turn gives its place to nothing, or to one of its children. */
function* pruned(levelOrder: (number | null)[]): Simpler {
  const count = levelOrder.filter((value) => value !== null).length;
  for (let number = 0; number < count; number++) {
    for (const heir of [undefined, "left", "right"] as const) {
      yield () => {
        const top = { left: treeOf(levelOrder), right: null } as TreeNode;
        const places: [TreeNode, "left" | "right"][] = [[top, "left"]];
        for (let at = 0; at < number; at++) {
          const node = places[at][0][places[at][1]]!;
          for (const side of ["left", "right"] as const) if (node[side]) places.push([node, side]);
        }
        const [parent, side] = places[number];
        parent[side] = heir ? parent[side]![heir] : null;
        return treeValues(top.left);
      };
    }
  }
}

function* smaller(value: Value, type: ValueType): Simpler {
  if (typeof value === "number") {
    const nearer = [
      0,
      Math.sign(value),
      Math.trunc(value / 2),
      Math.trunc(value),
      value - Math.sign(value),
      -value,
    ];
    const isSimpler = (each: number): boolean =>
      Math.abs(each) < Math.abs(value) || (each === -value && value < 0);
    for (const each of new Set(nearer.filter(isSimpler))) yield () => each || 0;
  } else if (value === true) yield () => false;
  else if (typeof value === "string") {
    const first = value.split("").sort()[0];
    for (const letter of new Set(value)) {
      if (letter !== first) yield () => value.replaceAll(letter, () => first);
    }
  } else if (Array.isArray(value) && type.kind === "random") {
    yield* eachOf(value, (pair) => eachOf(pair as Value[], (part) => smaller(part, INT)));
  } else if (Array.isArray(value) && type.kind !== "graph") {
    yield* eachOf(value, (item) => smaller(item, type.kind === "list" ? type.of : INT));
  }
}

/**
 * The default generator: random values within a contract's bounds. Generated fixtures are pinned by
 * hash, so what it draws for a seed never changes.
 */
import { treeValues } from "../library/nodes.ts";
import type { Random } from "../library/random.ts";
import { randomBinaryTree, randomEdges } from "../library/structures.ts";
import { type Bound, type Expression, operate, type Subject, subjectsIn } from "./bound.ts";
import { asBoundsSee, brokenBound, type Scope, valueAt } from "./check_bounds.ts";
import { type Contract, fieldsOf, type Parameter, type ValueType } from "./contract.ts";
import { notationOf } from "./notation.ts";
import { type Value, valueOrder } from "./value.ts";

const TRIES = 200;
/** Where no bound says otherwise. */
const [USUAL_REACH, USUAL_LENGTH, LETTERS] = [1000, 1000, "abcdefghijklmnopqrstuvwxyz"];
/** Up to this size, values are small too, so that ties and edge cases are common. */
const SMALL = 100;
/** About how many items a list of lists or of strings may hold in all. */
const MOST_ITEMS = 200_000;

export interface DrawOptions {
  contract: Contract;
  bounds: Bound[];
  random: Random;
  size: number;
  isWorst?: boolean;
}

/** `undefined` if chance does not find values that keep all the bounds. */
export function drawCase(options: DrawOptions): Value[] | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const values = new Drawing(options).case();
    if (!brokenBound(values, options)) return values;
    if (options.size * tries > MOST_ITEMS * 10) break;
  }
}

/** The largest size that means anything: that of the longest list, or else of the largest integer. */
export function largestSize(contract: Contract, bounds: Bound[]): number {
  const drawing = new Drawing({ contract, bounds });
  const leading = drawing.leading.map(({ name, type }) => ({
    name,
    path: [],
    isLength: !isNumber(type),
  }));
  return Math.max(1, ...leading.map((place) => Math.floor(drawing.range(place)[1])));
}

function isNumber({ kind }: ValueType): boolean {
  return /^(int|long|float|bits|node|bool|char)$/.test(kind);
}

/** One value, or its length: a subject whose path has only positions. */
type Place = Subject;

class Drawing {
  /** The fields that grow with the size. */
  readonly leading: Parameter[];
  readonly #options: DrawOptions;
  readonly #scope: Scope = new Map();

  constructor(options: Pick<DrawOptions, "contract" | "bounds">) {
    this.#options = options as DrawOptions;
    const fields = fieldsOf(options.contract);
    const lists = fields.filter(({ type }) => !isNumber(type));
    const calls: Parameter = { name: "calls", type: { kind: "int" } };
    this.leading = options.contract.kind === "design"
      ? [calls]
      : lists.length > 0
      ? lists
      : fields.slice(0, 1);
  }

  case(): Value[] {
    const { contract, random } = this.#options;
    const values = this.#arguments(fieldsOf(contract));
    if (contract.kind !== "design") return values;
    const count = this.#draw({ name: "calls", path: [], isLength: false }, {
      kind: "int",
    }) as number;
    const calls = Array.from({ length: count }, () => {
      const { name, parameters } = random.pick(contract.methods);
      return [name, ...this.#arguments(parameters)];
    });
    return [...values, calls];
  }

  /** The least and the most that the bounds allow at a place, given what has been drawn. */
  range(place: Place, type?: ValueType): number[] {
    const [low, high] = [
      this.#limit(place, { side: -1, seen: [] }),
      this.#limit(place, { side: 1, seen: [] }),
    ];
    const least = isFinite(low)
      ? low
      : place.isLength || type?.kind === "bits"
      ? 0
      : Math.min(high, 0) - USUAL_REACH;
    const reach = place.isLength ? USUAL_LENGTH : type?.kind === "bits" ? 2 ** 32 - 1 : USUAL_REACH;
    return [least, isFinite(high) ? high : Math.max(least, 0) + reach];
  }

  #arguments(parameters: Parameter[]): Value[] {
    const inequalities = this.#options.bounds.flatMap(({ inequalities }) => inequalities);
    const needed = inequalities.flatMap(({ low, high }) => {
      const subjects = [low, high].flatMap(subjectsIn);
      return [
        ...[low, high].flatMap((side) =>
          typeof side === "object" && "operator" in side ? subjectsIn(side) : []
        ),
        ...subjects.some(({ path }) => path.includes(null))
          ? subjects.filter(({ path }) => path.length === 0)
          : [],
      ];
    });
    // What a formula or another's items need comes first, and lists before the numbers that refer to them.
    const rank = ({ name, type }: Parameter): number =>
      needed.some((subject) => subject.name === name) ? 0 : isNumber(type) ? 2 : 1;
    const values = new Map<string, Value>();
    for (const { name } of parameters) this.#scope.delete(name);
    for (const { name, type } of parameters.toSorted((a, b) => rank(a) - rank(b))) {
      const tree = this.#scope.get(
        parameters.find((each) => each.type.kind === "tree")?.name ?? "",
      ) as Value[];
      const value = type.kind === "node"
        ? this.#options.random.pick(tree.length ? tree : [0])
        : this.#draw({ name, path: [], isLength: false }, type);
      values.set(name, value);
      this.#scope.set(name, asBoundsSee(value, type));
    }
    return parameters.map(({ name }) => values.get(name)!);
  }

  #draw(place: Place, type: ValueType): Value {
    const { random } = this.#options;
    if (type.kind === "bool") return random.chance(0.5);
    if (type.kind === "char") return random.pick(this.#letters(place));
    if (isNumber(type)) return this.#number(place, type);
    const items = this.#items(place, type);
    if (type.kind === "string") return items.join("");
    if (type.kind === "tree") return treeValues(randomBinaryTree(random, items as number[]));
    if (type.kind === "random") {
      return items.map((
        value,
      ) => [value, random.chance(0.2) ? null : random.int(0, items.length - 1)]);
    }
    if (type.kind !== "graph" || items.length === 0) return items;
    const rows = items.map((): number[] => []);
    const edges = { nodes: rows.length, edges: random.int(0, 2 * rows.length), connected: true };
    for (const [from, to] of randomEdges(random, edges)) {
      rows[from].push(to + 1);
      rows[to].push(from + 1);
    }
    return rows;
  }

  #items(place: Place, type: ValueType): Value[] {
    const item: ValueType = type.kind === "list"
      ? type.of
      : { kind: type.kind === "string" ? "char" : "int" };
    const count = this.#length(place, item);
    const items: Value[] = [];
    // Later items may be bounded by earlier ones, so the list is in the scope while it grows.
    const outer = valueAt({ ...place, path: place.path.slice(0, -1) }, {
      scope: this.#scope,
      indices: [],
    });
    if (place.path.length === 0) this.#scope.set(place.name, items);
    else (outer as Value[])[place.path.at(-1)!] = items;
    items.length = count;
    const seen = this.#has("distinct", place) ? new Set<string>() : undefined;
    for (let at = 0, misses = 0; at < count && misses < 20 * count + 100;) {
      items[at] = this.#draw({ ...place, path: [...place.path, at] }, item);
      if (!seen || seen.size < seen.add(notationOf(items[at])).size) at++;
      else if (++misses === 20 * count + 100) items.length = at;
    }
    return this.#has("sorted", place) ? items.sort(valueOrder) : items;
  }

  #length(place: Place, item: ValueType): number {
    const { random, size, isWorst } = this.#options;
    const [least, most] = this.range({ ...place, isLength: true });
    const within = (length: number): number => Math.max(least, Math.min(most, Math.round(length)));
    if (place.path.length === 0) {
      const isLeading = this.leading.some(({ name }) => name === place.name);
      const wanted = isLeading && (isWorst || size > SMALL)
        ? size
        : random.int(Math.floor(size / 2), size);
      return within(isLeading || isWorst ? wanted : Math.min(wanted, random.int(1, 8)));
    }
    const siblings = valueAt({ ...place, path: place.path.slice(0, -1) }, {
      scope: this.#scope,
      indices: [],
    }) as Value[][];
    const isGrid = this.#has("rectangular", { ...place, path: place.path.slice(0, -1) });
    if (isGrid && place.path.at(-1)! > 0) return siblings[0].length;
    const room = Math.min(
      item.kind === "char" && !isGrid && size <= SMALL ? 4 : size,
      MOST_ITEMS / siblings.length,
    );
    return within(isWorst ? room : random.int(0, Math.floor(room)));
  }

  #number(place: Place, type: ValueType): number {
    const { random, size, isWorst } = this.#options;
    let [least, most] = this.range(place, type);
    const isLeading = place.path.length === 0 &&
      this.leading.some(({ name }) => name === place.name);
    if (isLeading && (isWorst || size > SMALL)) {
      [least, most] = [
        Math.max(least, Math.min(most, isWorst ? size : size / 2)),
        Math.max(least, Math.min(most, size)),
      ];
    } else if (size <= SMALL && !isWorst) {
      const middle = Math.max(least, Math.min(most, 0));
      [least, most] = [Math.max(least, middle - size - 1), Math.min(most, middle + size + 1)];
    }
    if (type.kind === "float") return Number((least + random.float() * (most - least)).toFixed(3));
    return random.int(Math.ceil(least), Math.max(Math.ceil(least), Math.floor(most)));
  }

  #letters({ name }: Place): string {
    const { bounds, size } = this.#options;
    const { letters = LETTERS } =
      bounds.findLast((bound) =>
        bound.letters && bound.subjects.some((each) => each.name === name)
      ) ?? {};
    return size <= SMALL && letters.length > 10 ? letters.slice(0, 2 + size / 4) : letters;
  }

  #has(trait: Bound["trait"], place: Place): boolean {
    return this.#options.bounds.some((bound) =>
      bound.trait === trait && bound.subjects.some((each) => covers(each, place))
    );
  }

  /** How far a place can go down (-1) or up (1). */
  #limit(place: Place, { side, seen }: { side: number; seen: Place[] }): number {
    if (seen.some((earlier) => covers(earlier, place))) return side * Infinity;
    let limit = side * Infinity;
    for (const { inequalities } of this.#options.bounds) {
      for (const { low, high, isStrict } of inequalities) {
        const [own, other] = side > 0 ? [low, high] : [high, low];
        if (typeof own !== "object" || !("name" in own) || !covers(own, place)) continue;
        const reach = this.#reach(other, { side, place, seen: [...seen, place] }) -
          (isStrict ? side : 0);
        if (side * reach < side * limit) limit = reach;
      }
    }
    return limit;
  }

  #reach(expression: Expression, from: { side: number; place: Place; seen: Place[] }): number {
    if (typeof expression === "number") return expression;
    if ("operator" in expression) {
      const { operator, left, right } = expression;
      const flipped = operator === "-" || operator === "/" ? { ...from, side: -from.side } : from;
      return operate(operator, [this.#reach(left, from), this.#reach(right, flipped)]);
    }
    const path = expression.path.map((step, depth) => step ?? from.place.path[depth] ?? null);
    const other = { ...expression, path };
    const known = path.includes(null)
      ? undefined
      : valueAt(other, { scope: this.#scope, indices: [] });
    return known === undefined ? this.#limit(other, from) : Number(known);
  }
}

function covers(subject: Subject, place: Place): boolean {
  return subject.name === place.name && subject.isLength === place.isLength &&
    subject.path.length === place.path.length &&
    subject.path.every((step, depth) => step === null || step === place.path[depth]);
}

import {
  type Bound,
  type Expression,
  operate,
  type Subject,
  subjectsIn,
  subjectsOf,
} from "./bound.ts";
import { type Contract, fieldsOf, type ValueType } from "./contract.ts";
import { brief, notationOf } from "./notation.ts";
import { type Value, valueOrder } from "./value.ts";

/** Values by name, as bounds see them: a tree or other structure of nodes is the list of its values. */
export type Scope = Map<string, Value>;

export function asBoundsSee(value: Value, type: ValueType): Value {
  const items = value as Value[];
  if (type.kind === "tree") return items.filter((item) => item !== null);
  if (type.kind === "random") return items.map((pair) => (pair as Value[])[0]);
  if (type.kind === "graph") return items.map((_, at) => at + 1);
  return type.kind === "list" && /^(list|tree)$/.test(type.of.kind)
    ? items.map((item) => asBoundsSee(item, type.of))
    : value;
}

/** Which bound a case breaks, and with what, if it does. */
export function brokenBound(
  values: Value[],
  { contract, bounds }: { contract: Contract; bounds: Bound[] },
): string | undefined {
  const fields = fieldsOf(contract);
  const scope: Scope = new Map(
    fields.map(({ name, type }, at) => [name, asBoundsSee(values[at], type)]),
  );
  const calls = contract.kind === "design" ? values.at(-1) as Value[][] : undefined;
  if (calls) scope.set("calls", calls.length);
  const broken = firstBroken(bounds, scope);
  if (broken || !calls) return broken;
  const methods = new Map(contract.methods.map(({ name, parameters }) => {
    const names = parameters.map(({ name }) => name);
    const own = bounds.filter((bound) =>
      subjectsOf(bound).some(({ name }) => names.includes(name))
    );
    return [name, { parameters, own }];
  }));
  for (const [name, ...args] of calls) {
    const { parameters, own } = methods.get(name as string)!;
    const inCall = new Map(scope);
    parameters.forEach(({ name, type }, at) => inCall.set(name, asBoundsSee(args[at], type)));
    const broken = firstBroken(own, inCall);
    if (broken) return broken;
  }
}

function firstBroken(bounds: Bound[], scope: Scope): string | undefined {
  for (const { text, inequalities, subjects, letters, trait } of bounds) {
    const find = (among: Subject[], breaks: (indices: number[]) => boolean): string | undefined => {
      if (!among.every(({ name }) => scope.has(name))) return undefined;
      const indices = among.length > 0 ? breakingPlace(among, { scope, breaks }) : undefined;
      if (!indices) return undefined;
      const found = among.map((subject) => {
        const place = subject.path.map((step, depth) => `[${step ?? indices[depth]}]`).join("");
        const value = brief(valueAt(subject, { scope, indices }) ?? null);
        return `${subject.name}${place}${subject.isLength ? ".length" : ""} is ${value}`;
      });
      return `${found.join(" and ")}, which breaks ${text}`;
    };
    for (const { low, high, isStrict } of inequalities) {
      const broken = find([low, high].flatMap(subjectsIn), (indices) => {
        const [a, b] = [evaluate(low, scope, indices), evaluate(high, scope, indices)];
        return isStrict ? !(a < b) : !(a <= b);
      });
      if (broken) return broken;
    }
    const strays = letters && new RegExp(`[^${RegExp.escape(letters)}]`, "u");
    for (const subject of subjects) {
      const broken = find([subject], (indices) => {
        const value = valueAt(subject, { scope, indices }) as Value[];
        return strays
          ? strays.test(([value] as unknown[]).flat(Infinity).join(""))
          : !HAS_TRAIT[trait!]([...value]);
      });
      if (broken) return broken;
    }
  }
}

const HAS_TRAIT: Record<NonNullable<Bound["trait"]>, (items: Value[]) => boolean> = {
  distinct: (items) =>
    new Set(items.map((item) => Array.isArray(item) ? notationOf(item) : item)).size ===
      items.length,
  sorted: (items) => items.every((item, at) => at === 0 || valueOrder(items[at - 1], item) <= 0),
  rectangular: (rows) => new Set(rows.map((row) => (row as Value[]).length)).size <= 1,
};

/** The first positions, for the subject that has most of them, at which a bound `breaks`. */
function breakingPlace(
  subjects: Subject[],
  { scope, breaks }: { scope: Scope; breaks(indices: number[]): boolean },
): number[] | undefined {
  const { name, path } = subjects.reduce((a, b) =>
    b.path.lastIndexOf(null) > a.path.lastIndexOf(null) ? b : a
  );
  const indices: number[] = [];
  const search = (value: Value | undefined, depth: number): boolean => {
    if (depth > path.lastIndexOf(null)) return breaks(indices);
    const items = (value ?? []) as Value[];
    if (path[depth] !== null) return search(items[path[depth]], depth + 1);
    for (indices[depth] = 0; indices[depth] < items.length; indices[depth]++) {
      if (search(items[indices[depth]], depth + 1)) return true;
    }
    return false;
  };
  return search(scope.get(name), 0) ? indices : undefined;
}

export function valueAt(
  { name, path, isLength }: Subject,
  { scope, indices }: { scope: Scope; indices: number[] },
): Value | undefined {
  let value = scope.get(name);
  for (let depth = 0; depth < path.length; depth++) {
    value = (value as Value[])?.[path[depth] ?? indices[depth]];
  }
  return isLength ? (value as Value[])?.length : value;
}

function evaluate(expression: Expression, scope: Scope, indices: number[]): number {
  if (typeof expression === "number") return expression;
  if ("name" in expression) return Number(valueAt(expression, { scope, indices }));
  const { operator, left, right } = expression;
  return operate(operator, [evaluate(left, scope, indices), evaluate(right, scope, indices)]);
}

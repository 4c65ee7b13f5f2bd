import { didYouMean } from "../support/suggest.ts";
import { type Bound, keyOf, subjectsIn, subjectsOf } from "./bound.ts";
import {
  type Contract,
  fieldsOf,
  type Method,
  nodeKindOf,
  type Parameter,
  resultTypeOf,
  type ValueType,
} from "./contract.ts";
import { SignatureError } from "./parse.ts";
import { parseBound } from "./parse_bound.ts";

export interface WrittenContract {
  function?: string;
  class?: string;
  methods?: string[];
  roundTrip?: string[];
  changes?: string;
  cycle?: string;
  copy?: boolean;
  anyOrder?: "outer" | "both";
  bounds?: string[];
  hard?: string[];
}

const BASES = "int long float bool string char bits linked tree node graph random".split(" ");
const MAX_DEPTH = 4;

export function parseContract(written: WrittenContract): Contract {
  const { methods, roundTrip, changes, cycle, copy, anyOrder } = written;
  const forms = [written.function, methods, roundTrip].filter((form) => form !== undefined);
  if (forms.length !== 1 || (written.class === undefined) !== (written.function !== undefined)) {
    throw new SignatureError('give "function"; or "class" with either "methods" or "roundTrip".');
  }
  const head = parseMethod(written.class?.replace(/^\w+$/, "$&()") ?? "Solution()");
  const bounds = (written.bounds ?? []).map(parseBound);
  const contract: Contract = {
    kind: methods ? "design" : roundTrip ? "roundTrip" : "function",
    className: head.name,
    parameters: head.parameters,
    methods: forms.flat().map(parseMethod),
    cycle,
    copy,
    anyOrder: anyOrder && (anyOrder === "outer" ? 1 : 2),
    bounds,
    hardBounds: widened(bounds, (written.hard ?? []).map(parseBound)),
  };
  if (changes !== undefined) {
    contract.changes = contract.methods[0].parameters.findIndex(({ name }) => name === changes);
  }
  const problem = problemWith(contract);
  if (problem) throw new SignatureError(problem);
  for (const bound of [...bounds, ...contract.hardBounds]) checkSubjects(bound, contract);
  if (cycle && !bounds.flatMap(subjectsOf).some(({ name }) => name === cycle)) {
    const inList = parseBound(`-1 <= ${cycle} < ${contract.methods[0].parameters[0].name}.length`);
    for (const each of [bounds, contract.hardBounds]) each.push(inList);
  }
  return contract;
}

function parseMethod(text: string): Method {
  const [, name, list, returns] = text.match(/^\s*([A-Za-z]\w*)\s*\(([^()]*)\)\s*(?::(.*))?$/s) ??
    [];
  if (!name) {
    throw new SignatureError(
      `"${text}" is not a function. Write one like twoSum(nums: int[], target: int): int[]`,
    );
  }
  const parameters = (list.trim() ? list.split(",") : []).map((each): Parameter => {
    const [, name, type] = each.match(/^\s*([a-z][A-Za-z\d]*)\s*:(.*)$/s) ?? [];
    if (name) return { name, type: parseType(type) };
    throw new SignatureError(
      `"${each.trim()}" is not a parameter. Write a camelCase name and a type: n: int`,
    );
  });
  if (new Set(parameters.map(({ name }) => name)).size < parameters.length) {
    throw new SignatureError(`two parameters of ${name} have one name. Rename one.`);
  }
  return { name, parameters, returns: returns === undefined ? undefined : parseType(returns) };
}

function parseType(written: string, depth = 0): ValueType {
  const text = written.trim();
  if (depth > MAX_DEPTH) {
    throw new SignatureError(`a type nests more than ${MAX_DEPTH} lists. Flatten it.`);
  }
  if (text.endsWith("[]")) return { kind: "list", of: parseType(text.slice(0, -2), depth + 1) };
  if (/^list<.*>$/.test(text)) {
    return { kind: "list", of: parseType(text.slice(5, -1), depth + 1), isList: true };
  }
  if (BASES.includes(text)) return { kind: text } as ValueType;
  throw new SignatureError(
    `"${text}" is not a type.${didYouMean(text, BASES) || ` The types are ${BASES.join(", ")}.`}`,
  );
}

function problemWith(contract: Contract): string | undefined {
  const { kind, methods, parameters, changes, cycle, copy, anyOrder = 0 } = contract;
  const [first, second] = methods;
  if (!first) return "the class has no methods. Add them.";
  const types = [...parameters, ...methods.flatMap((each) => each.parameters)].map(({ type }) =>
    type
  );
  const result = resultTypeOf({ ...contract, changes: changes === -1 ? undefined : changes });
  if (kind !== "function" && (changes !== undefined || cycle || copy || anyOrder)) {
    return '"changes", "cycle", "copy" and "anyOrder" are for a function. Remove them.';
  }
  if (kind === "design" && methods.some(({ returns }) => nodeKindOf(returns))) {
    return "a design's methods cannot return nodes. Return their values.";
  }
  const undoes = methods.length === 2 && methods.every((each) => each.parameters.length === 1) &&
    JSON.stringify([first.returns, second.returns]) ===
      JSON.stringify([second.parameters[0].type, first.parameters[0].type]);
  if (kind === "roundTrip" && (!undoes || parameters.length > 0)) {
    return '"roundTrip" takes two methods of one parameter, each returning what the other takes.';
  }
  if (changes === -1) return '"changes" must name a parameter.';
  if (kind === "function" && (changes === undefined) === (first.returns === undefined)) {
    return 'a function has either a result\'s type or "changes".';
  }
  if (cycle && types[0]?.kind !== "linked") {
    return '"cycle" needs a first parameter of the type linked.';
  }
  if (copy && !nodeKindOf(result)) return '"copy" needs a result that is made of nodes.';
  const kinds = [...types, result].map((type) => type?.kind);
  if (
    kinds.includes("node") && (kind !== "function" || !types.some(({ kind }) => kind === "tree"))
  ) {
    return "the type node needs a function with a parameter of the type tree.";
  }
  if (kinds.includes("graph") && kinds.includes("random")) {
    return "graph and random are both Node. Use one.";
  }
  const inner = result?.kind === "list" ? result.of : undefined;
  if ((anyOrder > 0 && !inner) || (anyOrder > 1 && inner?.kind !== "list")) {
    return '"anyOrder" needs a result with that many levels of lists.';
  }
}

/** A bound of `hard` replaces the constant limits that the others set on its subjects, on the same side. */
function widened(usual: Bound[], hard: Bound[]): Bound[] {
  const sideOf = ({ low, high }: Bound["inequalities"][number]): string | undefined => {
    const [limit, other] = typeof low === "number" ? ["low", high] : ["high", low];
    const isConstant = typeof low === "number" || typeof high === "number";
    return isConstant ? `${limit} ${subjectsIn(other).map(keyOf)}` : undefined;
  };
  const replaced = new Set(
    hard.flatMap(({ inequalities }) => inequalities.flatMap((each) => sideOf(each) ?? [])),
  );
  const kept = usual.map((bound) => ({
    ...bound,
    inequalities: bound.inequalities.filter((each) => !replaced.has(sideOf(each)!)),
  }));
  return [...kept, ...hard];
}

function checkSubjects(bound: Bound, contract: Contract): void {
  const named = [
    ...fieldsOf(contract),
    ...contract.kind === "design" ? designFields(contract) : [],
  ];
  for (const subject of subjectsOf(bound)) {
    const fail = (problem: string): never => {
      throw new SignatureError(`in the bound "${bound.text}", ${problem}`);
    };
    const names = named.map(({ name }) => name);
    let { type } = named.find(({ name }) => name === subject.name) ??
      fail(
        `there is no "${subject.name}".${
          didYouMean(subject.name, names) || ` The names are ${names.join(", ")}.`
        }`,
      );
    for (const _ of subject.path) {
      type = itemTypeOf(type) ?? fail(`${subject.name} has too many [ ]. Remove one.`);
    }
    const isNumber = /^(int|long|float|bits|node)$/.test(type.kind);
    if (subject.isLength && !itemTypeOf(type)) fail(`${subject.name} has no length there.`);
    if (bound.inequalities.length > 0 && !subject.isLength && !isNumber) {
      fail(`${subject.name} is no number there. Add [i] or .length.`);
    }
    if (bound.trait && !itemTypeOf(type)) fail(`${subject.name} is no list there.`);
  }
}

function designFields({ methods }: Contract): Parameter[] {
  return [
    { name: "calls", type: { kind: "int" } },
    ...methods.flatMap(({ parameters }) => parameters),
  ];
}

function itemTypeOf(type: ValueType): ValueType | undefined {
  if (type.kind === "list") return type.of;
  if (type.kind === "string") return { kind: "char" };
  return nodeKindOf(type) && type.kind !== "node" ? { kind: "int" } : undefined;
}

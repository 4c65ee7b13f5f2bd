/** In Java and Kotlin, a class's methods of one name are one definition. The host picks among them. */
import { innermost, type Method, type ValueType } from "../../signature/contract.ts";
import type { Definition } from "../language.ts";

export interface Overload extends Omit<Definition, "arity" | "details"> {
  /** The JVM's name for the class that has it, such as `Main$Solution`. */
  holder: string;
  /** The parameters' types, as they are written. */
  types: string[];
  /** How many of them have no default. */
  required: number;
}

interface Details {
  holder: string;
  overloads: Overload[];
}

const LIST = /\[\s*\]|\.\.\.|\w*(?:Array|List|Collection|Iterable|Set|Queue|Deque)\s*<|\BArray\b/g;
const SCALARS = {
  number: /\b(int|Integer|U?Int|U?Long|long|[sS]hort|[bB]yte|[dD]ouble|[fF]loat|BigInteger)\b/,
  bool: /\b[bB]oolean\b/,
  char: /\b([cC]har|Character|String|CharSequence|StringBuilder)\b/,
};

export function detailsOf({ details }: Definition): Details {
  return details as Details;
}

export function definitionsOf(all: Overload[]): Definition[] {
  const groups = Map.groupBy(all, ({ holder, name }) => `${holder}.${name}`);
  return Array.from(groups.values(), (overloads): Definition => {
    const [{ name, owner, holder }] = overloads;
    const least = overloads.reduce((least, each) => Math.min(least, each.required), Infinity);
    const most = overloads.reduce((most, each) => Math.max(most, each.types.length), 0);
    return {
      name,
      owner,
      isStatic: overloads.every(({ isStatic }) => isStatic),
      isPrivate: overloads.every(({ isPrivate }) => isPrivate),
      arity: [least, most],
      details: { holder, overloads } satisfies Details,
    };
  });
}

export function fits(definition: Definition, { parameters }: Method): boolean {
  return detailsOf(definition).overloads.some(({ types, required }) =>
    required <= parameters.length && parameters.length <= types.length &&
    parameters.every(({ type }, at) => canHold(types[at], type))
  );
}

function canHold(written: string, type: ValueType): boolean {
  const item = written.replace(LIST, " ");
  if (/\b(Object|Any|[A-Z])\b/.test(item)) return true;
  const kind = innermost(type);
  // A string is a list of characters.
  const depth = (written.match(LIST)?.length ?? 0) + Number(/String|CharSequence/.test(item));
  const wanted = depthOf(type) + Number(kind === "string" || kind === "line");
  const has = (scalar: keyof typeof SCALARS): boolean => SCALARS[scalar].test(item);
  const isClass = !has("number") && !has("bool") && !has("char");
  if (kind === "bool") return has("bool") && depth === wanted;
  if (kind === "char") {
    return has("char") && (depth === wanted || /String/.test(item) && depth === wanted + 1);
  }
  if (kind === "string" || kind === "line") return has("char") && depth === wanted;
  if (!["int", "long", "float", "bits"].includes(kind)) return isClass && depth === wanted;
  // A class such as Interval stands for a short list.
  return isClass ? depth === wanted - 1 : has("number") && depth === wanted;
}

function depthOf(type: ValueType): number {
  return type.kind === "list" ? 1 + depthOf(type.of) : 0;
}

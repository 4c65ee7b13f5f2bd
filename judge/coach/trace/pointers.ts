import type { Frame, Recorded, Scope } from "../../languages/trace_record.ts";
import type { Pointer } from "../../signature/figure.ts";
import { fieldOf, type Moment, variablesIn } from "./replay.ts";
import type { Index, Subscript } from "./subscripts.ts";
import type { Trace } from "./trace.ts";

/** A position for each of a subscript's indices that has one now. */
export type Pointing = ({ name: string; at: number } | undefined)[];

/** By list, the subscripts whose variables are the very ones that `frame` sees on its line. */
export function pointersIn(
  frame: Frame,
  { trace: { scopes, subscripts }, moment }: { trace: Trace; moment: Moment },
): Map<string, Pointing[]> {
  const variables = new Map(variablesIn(moment, frame));
  // A function that merely begins on the frame's line is not running.
  const running = scopes.filter(({ start }) => start <= frame.start);
  const isInSight = (path: string, line: number): boolean => {
    const [name] = path.split(".");
    // The methods of a class share their object.
    return path !== name && /^(self|this)$/.test(name) ||
      scopeOf(name, { scopes, line }) === scopeOf(name, { scopes: running, line: frame.line });
  };
  const valueOf = (path: string): Recorded | undefined => {
    const [name, ...fields] = path.split(".");
    return /^\d/.test(path) ? Number(path) : fields.reduce<Recorded | undefined>(
      (value, field) => fieldOf(moment.objectOf(value), field),
      variables.get(name),
    );
  };
  const positionOf = (index: Index | null, line: number): Pointing[number] => {
    if (!index || !namesIn(index).every((name) => isInSight(name, line))) return undefined;
    const at = index.reduce((sum, term) => {
      const value = valueOf(term.slice(1));
      return typeof value === "number" ? sum + (term[0] === "-" ? -value : value) : NaN;
    }, 0);
    return Number.isNaN(at) ? undefined : { name: index.join("").slice(1), at };
  };

  const pointers = new Map<string, Pointing[]>();
  const taken = new Set<string>();
  // Of `a[i]` and `a[i - 1]`, the plainer speaks for both.
  for (const { list, indices, line } of subscripts.toSorted((a, b) => termsIn(a) - termsIn(b))) {
    if (!isInSight(list, line)) continue;
    const pointing = indices.map((index) => positionOf(index, line));
    const key = `${list} ${
      pointing.map((each, at) => each && namesIn(indices[at]!)).join(" ").trimEnd()
    }`;
    if (!pointing.some(Boolean) || taken.has(key)) continue;
    taken.add(key);
    pointers.set(list, [...pointers.get(list) ?? [], pointing]);
  }
  return pointers;
}

/** Those of the first index, each once. */
export function firstPointers(pointing: Pointing[]): Pointer[] {
  const all = pointing.flatMap(([first]) => first ?? []);
  return [...new Map(all.map((each) => [each.name, each])).values()];
}

/** The innermost that has `name` on that line. Scopes are listed from the outside in. */
function scopeOf(
  name: string,
  { scopes, line }: { scopes: Scope[]; line: number },
): Scope | undefined {
  return scopes.findLast(({ from, to, names }) =>
    from <= line && line <= to && names.includes(name)
  );
}

function namesIn(index: Index): string[] {
  return index.map((term) => term.slice(1)).filter((name) => !/^\d/.test(name));
}

function termsIn({ indices }: Subscript): number {
  return indices.reduce((sum, index) => sum + (index?.length ?? 1) - 1, 0);
}

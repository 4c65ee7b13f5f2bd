/** A step in words, for the terminal and the page alike. */
import { oneLine } from "../../check/visible.ts";
import type { Frame, Recorded, RecordedObject } from "../../languages/trace_record.ts";
import { idOf, keyOf, type Moment, variablesIn } from "./replay.ts";
import { valueText } from "./value_text.ts";

/** Where more items than this change at once, the whole list is shown. */
const NAMED_ITEMS = 3;
const VERBS = { return: "returns", yield: "yields", throw: "throws" };

/** Whether a variable is the object that a method is called on. */
export function isReceiver(name: string): boolean {
  return name === "self" || name === "this";
}

/** Such as `search(nums=[1, 3], target=3)`. `width` is for each argument. */
export function callText(frame: Frame, options: { moment: Moment; width: number }): string {
  if (frame.id === 0) return "top level";
  const given = frame.variables.slice(0, frame.parameters).filter(([name]) => !isReceiver(name))
    .map(([name, value]) => `${name}=${valueText(value, options)}`);
  return oneLine(`${frame.name}(${given.join(", ")})`);
}

/** Such as `returns 3`, for a step at which a call ends or pauses. */
export function outcomeText(moment: Moment): string | undefined {
  const { event, value } = moment.step;
  if (event === "call" || event === "line") return undefined;
  return value === undefined ? "ends" : `${VERBS[event]} ${valueText(value, { moment })}`;
}

/**
 * What changed between two moments, as assignments in the terms of the frame at `place` in both.
 * `lines` are the source's.
 */
export function changesBetween(
  [before, after]: [Moment, Moment],
  { place, lines }: { place: number; lines: string[] },
): string[] {
  const old = new Map(variablesIn(before, before.stack[place]));
  const changes: string[] = [];
  const say = (path: string, value: Recorded): number =>
    changes.push(`${oneLine(path)} = ${valueText(value, { moment: after })}`);
  // Breadth first, so that an object goes by its shortest name.
  const paths = new Map<number, string>();
  const meet = (path: () => string, value: Recorded | undefined): void => {
    const id = idOf(value);
    if (id !== undefined && !paths.has(id)) paths.set(id, path());
  };
  const kept = new Map<string, Recorded>();
  for (const [name, value] of variablesIn(after, after.stack[place])) {
    if (keyOf(value) !== keyOf(old.get(name))) say(name, value);
    else kept.set(name, value);
  }
  // Of two names for one object, the line's own is meant.
  const written = lines[before.stack[place].line - 1]?.match(/[\p{L}\d_$]+/gu) ?? [];
  for (const name of [...written, ...kept.keys()]) meet(() => name, kept.get(name));
  let unfound = Object.keys(after.step.objects).filter((id) => before.objectOf({ id: +id })).length;
  for (const [id, path] of paths) {
    if (unfound === 0) break;
    const [was, is] = [before.objectOf({ id }), after.objectOf({ id })];
    if (!was || !is) continue;
    const pathAt = (at: number): string =>
      is.kind === "instance"
        ? `${path}.${is.keys![at]}`
        : `${path}[${valueText(is.keys?.[at] ?? at, { moment: after, width: 20 })}]`;
    is.items.forEach((item, at) => meet(() => pathAt(at), item));
    if (was === is) continue;
    unfound--;
    const places = changedPlaces(was, is);
    if (places) places.forEach((at) => say(pathAt(at), is.items[at]));
    else say(path, { id });
  }
  return changes;
}

/** Unless the change is better shown as a whole. */
function changedPlaces(was: RecordedObject, is: RecordedObject): number[] | undefined {
  const placeOf = ({ keys }: RecordedObject, at: number): string => keyOf(keys?.[at] ?? at);
  const old = new Map(was.items.map((item, at) => [placeOf(was, at), keyOf(item)]));
  const all = [...is.items.keys()];
  const places = all.filter((at) => old.get(placeOf(is, at)) !== keyOf(is.items[at]));
  if (is.kind === "instance") return places;
  const keepsPlaces = is.keys
    ? all.filter((at) => old.has(placeOf(is, at))).length === old.size
    : is.kind === "list" && is.items.length === old.size;
  return keepsPlaces && places.length > 0 && places.length <= NAMED_ITEMS ? places : undefined;
}

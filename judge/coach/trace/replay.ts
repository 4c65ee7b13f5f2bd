import type { Frame, Recorded, RecordedObject } from "../../languages/trace_record.ts";
import type { Trace } from "./trace.ts";

/** The whole state at one step. */
export interface Moment {
  step: Trace["steps"][number];
  /** From the outermost frame, which is the file's top level. */
  stack: Frame[];
  objectOf(value: Recorded | undefined): RecordedObject | undefined;
}

/** Puts a trace's differences together once, so that any step is as near as the next. */
export function momentsOf({ steps }: Pick<Trace, "steps">): Moment[] {
  const versions = new Map<number, { at: number; object: RecordedObject }[]>();
  let stack: Frame[] = [];
  return steps.map((step, at) => {
    stack = Array.from({ length: step.depth }, (_, place) => step.frames[place] ?? stack[place]);
    for (const [id, object] of Object.entries(step.objects)) {
      if (!versions.has(Number(id))) versions.set(Number(id), []);
      versions.get(Number(id))!.push({ at, object });
    }
    const objectOf: Moment["objectOf"] = (value) => {
      const all = versions.get(idOf(value) ?? -1) ?? [];
      let [low, high] = [0, all.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (all[middle].at <= at) low = middle + 1;
        else high = middle;
      }
      return all[low - 1]?.object;
    };
    return { step, stack, objectOf };
  });
}

export function idOf(value: Recorded | undefined): number | undefined {
  return typeof value === "object" && "id" in value ? value.id : undefined;
}

/** Equal for equal plain values, and for one and the same object. */
export function keyOf(value: Recorded | undefined): string {
  if (typeof value !== "object") return typeof value === "string" ? `"${value}` : String(value);
  return "id" in value ? `#${value.id}` : `'${value.text}`;
}

export function fieldOf(object: RecordedObject | undefined, name: string): Recorded | undefined {
  return object?.items[object.keys?.indexOf(name) ?? -1];
}

/** The variables that a frame's code can see: its own, then the file's. */
export function variablesIn({ stack: [top] }: Moment, frame: Frame): Frame["variables"] {
  const own = new Set(frame.variables.map(([name]) => name));
  return [...frame.variables, ...top.variables.filter(([name]) => !own.has(name))];
}

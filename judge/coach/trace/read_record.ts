/** Reads what a recorder wrote. The attempt could write there too, so nothing is taken on trust. */
import * as v from "valibot";
import type { Cut, Scope, Step } from "../../languages/trace_record.ts";
import { ignoringErrors } from "../../support/errors.ts";
import { BOUNDS } from "./trace.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const recorded = v.union([
  v.number(),
  v.string(),
  v.object({ id: count }),
  v.object({ text: v.string() }),
]);
const scopes = v.array(
  v.object({ from: count, to: count, start: count, names: v.array(v.string()) }),
);
const frame = v.object({
  id: count,
  name: v.string(),
  start: count,
  line: count,
  parameters: count,
  variables: v.array(v.tuple([v.string(), recorded])),
});
const object = v.pipe(
  v.object({
    kind: v.picklist(["list", "tuple", "set", "map", "instance"]),
    type: v.optional(v.string()),
    items: v.array(recorded),
    keys: v.optional(v.array(recorded)),
    more: v.optional(count),
  }),
  v.check(({ kind, keys, items }) =>
    keys?.length === (kind === "map" || kind === "instance" ? items.length : undefined)
  ),
);
const step = v.object({
  event: v.picklist(["call", "line", "return", "yield", "throw"]),
  depth: v.pipe(count, v.minValue(1), v.maxValue(BOUNDS.depth)),
  frames: v.record(v.string(), frame),
  objects: v.record(v.string(), object),
  value: v.optional(recorded),
  written: v.tuple([count, count]),
});
const cut = v.picklist(["steps", "bytes", "depth"]);

/** As far as it is whole: a program that is stopped may leave half a line. */
export function readRecord(text: string): { scopes: Scope[]; steps: Step[]; cut?: Cut } {
  const [first, ...lines] = text.split("\n", BOUNDS.steps + 2)
    .map((line): unknown => ignoringErrors(() => JSON.parse(line)));
  const steps: Step[] = [];
  for (const line of lines) {
    if (!v.is(step, line)) break;
    const known = steps.at(-1)?.depth ?? 0;
    const added = Array.from({ length: line.depth - known }, (_, at) => line.frames[known + at]);
    if (added.includes(undefined!)) break;
    steps.push(line);
  }
  const last = lines[steps.length];
  return {
    scopes: v.is(scopes, first) ? first : [],
    steps,
    cut: v.is(cut, last) ? last : undefined,
  };
}

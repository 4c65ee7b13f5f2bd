/** Which of a run's lists are what the kata's looks speak of, by identity: names prove nothing. */
import type { Recorded } from "../../languages/trace_record.ts";
import { type Contract, fieldsOf, namedValues } from "../../signature/contract.ts";
import { rangeOf, shadedIn } from "../../signature/figure_of.ts";
import { type Look, lookOf, resultLook } from "../../signature/looks.ts";
import { notationOf } from "../../signature/notation.ts";
import type { Value } from "../../signature/value.ts";
import { rowsOf } from "./look_figures.ts";
import { idOf, type Moment, momentsOf } from "./replay.ts";
import { isReceiver } from "./step_text.ts";
import type { ObjectLooks, Trace } from "./trace.ts";

interface Call {
  contract: Contract;
  tags: string[];
  args: Value[];
}

export function objectLooks(steps: Trace["steps"], call: Call): ObjectLooks | undefined {
  const { contract, args } = call;
  const looks = fieldsOf(contract).map((field) => lookOf(field, call));
  if (!looks.some(Boolean)) return undefined;
  const moments = momentsOf({ steps });
  const isGiven = (moment: Moment): boolean =>
    looks.every((look, at) => {
      const rows = look && rowsOf(argumentsAt(moment)[at], { moment, look });
      const given = look?.kind === "interval" ? [args[at]] : args[at];
      return !look || (rows !== undefined && notationOf(rows) === notationOf(given));
    });
  const entry = moments.find((each) => each.step.event === "call" && isGiven(each));
  if (!entry) return undefined;

  const byId: ObjectLooks["byId"] = {};
  const note = (value: Recorded, { moment, look }: { moment: Moment; look?: Look }): void => {
    const rows = look && rowsOf(value, { moment, look });
    if (!look || !rows) return;
    const shaded = look.kind === "grid" ? shadedIn(rows.flat().map(String)) : undefined;
    byId[idOf(value)!] ??= { ...look, shaded };
    if (look.kind !== "intervals") return;
    for (const row of moment.objectOf(value)!.items) byId[idOf(row)!] = { kind: "interval" };
  };
  looks.forEach((look, at) => note(argumentsAt(entry)[at], { moment: entry, look }));

  // What is returned in the end has been the result all along.
  const exit = moments.find(({ step, stack }) =>
    step.event === "return" && stack.at(-1)!.id === entry.stack.at(-1)!.id
  );
  const result = exit && rowsOf(exit.step.value, { moment: exit });
  if (result && contract.kind === "function" && contract.changes === undefined) {
    note(exit.step.value!, { moment: exit, look: resultLook(result, { contract, looks, args }) });
  }
  for (const id of listsOfIntervals(steps, byId)) byId[id] ??= { kind: "intervals" };
  const counts = Object.entries(namedValues(args, contract))
    .filter(([, value]) => typeof value === "number");
  return { byId, range: rangeOf(args, looks), scope: Object.fromEntries(counts) };
}

function argumentsAt({ stack }: Moment): Recorded[] {
  const { variables, parameters } = stack.at(-1)!;
  return variables.slice(0, parameters).flatMap(([name, value]) => isReceiver(name) ? [] : [value]);
}

/** Those that never hold anything but known intervals, as a sorted copy does. */
function listsOfIntervals(steps: Trace["steps"], byId: ObjectLooks["byId"]): number[] {
  const isPure = new Map<number, boolean>();
  for (const [id, { kind, items }] of steps.flatMap(({ objects }) => Object.entries(objects))) {
    if (items.length === 0 || isPure.get(Number(id)) === false) continue;
    const holdsIntervals = items.every((item) => byId[idOf(item) ?? -1]?.kind === "interval");
    isPure.set(Number(id), kind === "list" && holdsIntervals);
  }
  return [...isPure.keys()].filter((id) => isPure.get(id));
}

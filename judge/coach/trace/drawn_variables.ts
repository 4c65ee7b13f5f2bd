/** A frame's variables as figures, with what the last step changed marked. */
import type { Recorded } from "../../languages/trace_record.ts";
import type { Figure } from "../../signature/figure.ts";
import { lookFigure } from "./look_figures.ts";
import { type Held, nodeFigures } from "./node_figures.ts";
import { nodeOf } from "./nodes.ts";
import { pointersIn } from "./pointers.ts";
import { idOf, type Moment, variablesIn } from "./replay.ts";
import { isReceiver } from "./step_text.ts";
import type { Trace } from "./trace.ts";
import { ValueFigures } from "./value_figures.ts";

export interface Viewpoint {
  trace: Trace;
  moment: Moment;
  before: Moment | undefined;
  /** The frame's, in the stack. */
  place: number;
}

export interface Drawn {
  name: string;
  figure: Figure;
  /** The same as a list, for what `figure` cannot show. */
  list?: Figure;
  /** It is no variable, but what the call gives. */
  isResult?: boolean;
}

export function drawnVariables({ trace, moment, before, place }: Viewpoint): Drawn[] {
  const frame = moment.stack[place];
  const now = variablesAt(moment, place);
  // In a call that has just begun, nothing has changed.
  const hasGoneOn = before?.stack[place]?.id === frame.id;
  const old = new Map(hasGoneOn ? variablesAt(before, place) : now);
  const held = now.map(([name, value]): Held => ({ name, value, was: old.get(name) }));
  const { event, value: result } = moment.step;
  const gives = result !== undefined && event !== "throw" && place === moment.stack.length - 1;
  const resultName = event === "yield" ? "(yields)" : "(returns)";
  if (gives) held.push({ name: resultName, value: result, was: result });

  // Where a recursion steps off the end of a tree or a list, that stays in sight.
  const isNode = ({ value }: Pick<Held, "value">): boolean => nodeOf(value, moment) !== undefined;
  if (place > 1 && !held.some(isNode)) {
    const callers = moment.stack[place - 1].variables
      .map(([name, value]) => ({ name: `caller's ${name}`, value, was: value }));
    held.push(...callers.filter(isNode));
  }

  const moments = { moment, before: before ?? moment };
  const outer = moment.stack.flatMap((_, at) => variablesAt(moment, at)).map(([, value]) => value);
  const structures = nodeFigures(held, { ...moments, outer, isNewCall: !hasGoneOn });
  const figures = new ValueFigures(moments);
  const pointers = pointersIn(frame, { trace, moment });
  const dimensions = new Map<string, number>();
  for (const { list, indices } of trace.subscripts) {
    if (dimensions.get(list) !== 2) dimensions.set(list, indices[1] ? 2 : 1);
  }
  return held.flatMap(({ name, value, was }): Drawn[] => {
    if (nodeOf(value, moment)) return structures.has(name) ? [structures.get(name)!] : [];
    const pointing = pointers.get(name) ?? [];
    const look = trace.looks?.byId[idOf(value) ?? -1];
    const grid = look?.kind === "grid" ? look : undefined;
    const plain = (): Figure =>
      figures.of(value, { was, pointing, grid, dimensions: dimensions.get(name) });
    const drawn = lookFigure(value, { ...moments, looks: trace.looks, was, pointing });
    const list = drawn?.needsList ? plain() : undefined;
    return [{ name, figure: drawn?.figure ?? plain(), list, isResult: name === resultName }];
  });
}

/** The fields of `self` or `this` count as variables, unless it is a node. */
function variablesAt(moment: Moment, place: number): [string, Recorded][] {
  return variablesIn(moment, moment.stack[place]).flatMap(([name, value]): [string, Recorded][] => {
    const object = isReceiver(name) && !nodeOf(value, moment) ? moment.objectOf(value) : undefined;
    return object?.keys?.map((key, at) => [`${name}.${key}`, object.items[at]]) ?? [[name, value]];
  });
}

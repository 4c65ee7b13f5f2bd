/** A trace at one of its steps: the code, the calls under way, their variables, and what is printed. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Moment, momentsOf } from "../../../coach/trace/replay.ts";
import { callText, changesBetween, outcomeText } from "../../../coach/trace/step_text.ts";
import { endingOf, type Trace } from "../../../coach/trace/trace.ts";
import { counted } from "../../../support/text.ts";
import { CodeView } from "./code_view.tsx";
import { Controls } from "./controls.tsx";
import { Variables } from "./variables.tsx";

/** Of a deep stack, this many calls are listed at each end. */
const LISTED_CALLS = 7;

export function Stepper({ trace, language }: { trace: Trace; language: string }): VNode {
  const moments = useMemo(() => momentsOf(trace), [trace]);
  const lines = useMemo(() => trace.source.split("\n"), [trace]);
  /** `place` is that of a frame which was chosen from the stack. */
  const position = useSignal<{ at: number; place?: number }>({ at: 0 });
  const ending = endingOf(trace);
  if (moments.length === 0) return <p class="notice warn">{ending}</p>;

  const { at } = position.value;
  const [before, moment] = [moments[at - 1] as Moment | undefined, moments[at]];
  const place = position.value.place ?? moment.stack.length - 1;
  const frame = moment.stack[place];
  const earlier = before?.stack[place]?.id === frame.id ? before.stack[place] : undefined;
  const goTo = (at: number): void => void (position.value = { at });
  const goToLine = (line: number): void => {
    const runs = ({ stack }: Moment): boolean => stack.at(-1)!.line === line;
    const next = moments.findIndex((each, step) => step > at && runs(each));
    if (moments.some(runs)) goTo(next < 0 ? moments.findIndex(runs) : next);
  };
  const isInnermost = place === moment.stack.length - 1;
  return (
    <>
      {ending && <p class={`notice ${trace.cut ? "warn" : "bad"}`}>{ending}</p>}
      <div class="panes">
        <CodeView
          source={trace.source}
          language={language}
          marks={{
            line: frame.line,
            event: isInnermost ? moment.step.event : "line",
            before: earlier?.line,
          }}
          onLine={goToLine}
        />
        <div class="state">
          <Variables trace={trace} moment={moment} before={before} place={place} />
          <Stack
            moment={moment}
            place={place}
            onPlace={(place) => position.value = { at, place }}
          />
          <Printed trace={trace} at={at} />
        </div>
      </div>
      <Controls
        moments={moments}
        at={at}
        caption={captionOf(moment, { before, lines })}
        onMove={goTo}
      />
    </>
  );
}

function captionOf(
  moment: Moment,
  { before, lines }: { before?: Moment; lines: string[] },
): string {
  const place = moment.stack.length - 1;
  const frame = moment.stack[place];
  if (moment.step.event === "call") return `Calls ${callText(frame, { moment, width: 24 })}`;
  const outcome = outcomeText(moment);
  if (outcome) return `${frame.name || "The top level"} ${outcome}`;
  const changes = before?.stack[place]?.id === frame.id
    ? changesBetween([before, moment], { place, lines })
    : [];
  return `Line ${frame.line} is next${changes.length > 0 ? `, after ${changes.join(", ")}` : ""}`;
}

function Stack(
  { moment, place, onPlace }: { moment: Moment; place: number; onPlace(place: number): void },
): VNode {
  const { stack } = moment;
  const places = [...stack.keys()].filter((at) => stack[at].line > 0).reverse();
  const hidden = places.length - 2 * LISTED_CALLS;
  const listed = hidden > 1 ? places.toSpliced(LISTED_CALLS, hidden, -1) : places;
  return (
    <section class="stack" aria-labelledby="stepper-stack">
      <h3 id="stepper-stack">Call stack</h3>
      <ol>
        {listed.map((at, row) => (
          <li key={row}>
            {at < 0
              ? <small>{counted(hidden, "more call")}</small>
              : (
                <button type="button" aria-current={at === place} onClick={() => onPlace(at)}>
                  <code>{callText(stack[at], { moment, width: 20 })}</code>
                  <small>line {stack[at].line}</small>
                </button>
              )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Printed({ trace: { steps }, at }: { trace: Trace; at: number }): VNode | null {
  const box = useRef<HTMLPreElement>(null);
  const prints = useMemo(() => steps.some(({ printed }) => printed), [steps]);
  const textOf = (some: Trace["steps"]): string =>
    some.map(({ printed }) => printed ?? "").join("");
  const from = Math.max(0, at - 1);
  const [old, fresh] = !prints ? [] : [
    textOf(steps.slice(0, from)),
    textOf(steps.slice(from, at === steps.length - 1 ? undefined : at)),
  ];
  useLayoutEffect(() => box.current?.scrollTo(0, 1e9), [old, fresh]);
  return !prints ? null : (
    <section class="printed" aria-labelledby="stepper-printed">
      <h3 id="stepper-printed">Printed</h3>
      <pre ref={box} tabIndex={0}>{old}{fresh && <mark>{fresh}</mark>}</pre>
    </section>
  );
}

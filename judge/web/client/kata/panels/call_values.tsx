/** A case of a function or a design: its arguments, and the two results side by side. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { harmless } from "../../../../check/visible.ts";
import type { Figure } from "../../../../signature/figure.ts";
import { counted } from "../../../../support/text.ts";
import type { ShownCall, ShownValue } from "../../../protocol.ts";
import { ValueView } from "../../values/value_view.tsx";

/** Whether values are written out in place of drawn. The choice holds for every case. */
const showsText = signal(false);

const [LONGEST_HEADING, LONGEST_BESIDE] = [90, 40];

export function CallValues({ call, isTyped }: { call: ShownCall; isTyped: boolean }): VNode {
  const { expected, actual, calls, leeway } = call;
  // What was typed stands just above, so only its picture is news.
  const given = call.arguments.filter(({ figure }) => !isTyped || isPicture(figure));
  const isShort = given.reduce((sum, { text }) => sum + text.length, 0) <= LONGEST_BESIDE;
  const isBeside = !calls && (isShort || given.some(({ figure }) => isPicture(figure)));
  const wanted = leeway === "one of many" ? "One right answer" : "Expected";
  const toggle = !calls && (
    <button
      type="button"
      class="link"
      onClick={() => showsText.value = !showsText.value}
    >
      {showsText.value ? "Draw" : "As text"}
    </button>
  );
  return (
    <div class={isBeside ? "call-values beside" : "call-values"}>
      {given.length > 0 && (
        <figure class="text given" data-label="Input">
          <figcaption>Input {toggle}</figcaption>
          <div class="well arguments">
            {given.map((each) => <Value key={each.name} {...each} />)}
          </div>
        </figure>
      )}
      {calls ? <Calls calls={calls} wanted={wanted} /> : (
        <div class="sides">
          {expected && (
            <figure class="text" data-label="Expected">
              <figcaption>{wanted}{leeway === "any order" && ", in any order"}</figcaption>
              <div class="well">
                <Value {...expected} />
              </div>
            </figure>
          )}
          <figure class="text" data-label="Your output">
            <figcaption>Your output {given.length === 0 && toggle}</figcaption>
            <div class="well">
              {actual ? <Value {...actual} /> : <small>(nothing)</small>}
            </div>
          </figure>
        </div>
      )}
    </div>
  );
}

/** Whether it takes several lines, and says more than its notation does. */
function isPicture(figure: Figure): boolean {
  return figure.kind === "linked"
    ? figure.cycle !== undefined || figure.nodes.some(({ random }) => random !== undefined)
    : ["tree", "graph", "grid", "intervals"].includes(figure.kind);
}

function Value({ name, figure, text }: ShownValue & { name?: string }): VNode {
  const label = name && <span class="name">{`${name} = `}</span>;
  if (showsText.value) return <div class="notation" tabIndex={0}>{label}{harmless(text)}</div>;
  // The notation cannot be read off these.
  const hasHeading = isPicture(figure) && figure.kind !== "grid" && figure.kind !== "intervals" &&
    text.length <= LONGEST_HEADING;
  return (
    <div class={isPicture(figure) ? "argument stacked" : "argument"} data-kind={figure.kind}>
      {(label || hasHeading) && <div class="notation">{label}{hasHeading && harmless(text)}</div>}
      <ValueView figure={figure} />
      {name && figure.kind === "graph" && figure.isDirected && (
        <small>An arrow leads from an item's first value to its second.</small>
      )}
    </div>
  );
}

function Calls(
  { calls, wanted }: { calls: NonNullable<ShownCall["calls"]>; wanted: string },
): VNode {
  const left = (count: number): VNode | false =>
    count > 0 && (
      <tr>
        <td />
        <td colSpan={3} class="muted">{counted(count, "more call")}</td>
      </tr>
    );
  return (
    <table class="calls">
      <thead>
        <tr>
          <td />
          <th>Call</th>
          <th>{wanted}</th>
          <th>Yours</th>
        </tr>
      </thead>
      <tbody>
        {left(calls.before)}
        {calls.rows.map(({ text, expected, actual }, at) => (
          <tr key={at}>
            <td class="muted">{calls.before + at + 1}</td>
            <td class="notation">{harmless(text)}</td>
            <td>{expected && <ValueView figure={expected} />}</td>
            <td>{actual && <ValueView figure={actual} />}</td>
          </tr>
        ))}
        {left(calls.after)}
      </tbody>
    </table>
  );
}

/** The panel for an input that the user types, and for the cases that they keep. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { withCommas } from "../../../../support/text.ts";
import { Problem } from "../../shared/problem.tsx";
import { StepButton } from "../../stepper/step_button.tsx";
import { singleClick } from "../single_click.ts";
import type { Bench } from "../state/bench.ts";
import type { InputDraft, Typed } from "../state/input_draft.ts";
import { CaseDetail, figuresOf } from "./case_detail.tsx";
import { Advice, Headline } from "./results.tsx";

/** A call's arguments by name, or a design's two lists. */
const WHOLE_CALL = /^\s*(input\s*:?\s*)?(\w+\s*=|\[\s*"\w+"[^[]*\]\s*\[\s*\[)/i;

export function OwnInput({ bench }: { bench: Bench }): VNode {
  const { input, ownCases, jobs: { input: job } } = bench;
  const typed = input.typed.value;
  const outcome = job.outcome.value;
  const result = outcome?.report.verdict === "CE" ? undefined : outcome?.report.cases[0];
  const points = typeof result?.score === "number" && `${withCommas(result.score)} points`;
  const detail = result && [points, figuresOf(result)].filter(Boolean).join(" · ");
  const { field, message } = input.refusal.value ?? {};
  useEffect(() => {
    input.begin();
    ownCases.refresh();
  }, [bench]);
  return (
    <>
      {typed && (
        <div class="typed-input">
          <Actions bench={bench} typed={typed} />
          {typed.texts.map((_, at) => <Field key={at} input={input} at={at} />)}
        </div>
      )}
      {typed?.texts[field ?? -1] === undefined && <Problem message={message} />}
      {ownCases.notice?.key !== undefined && <Notice bench={bench} />}
      <div class="wrapping-row input-verdict">
        <Headline job={job} detail={detail} />
        {result && <StepButton bench={bench} result={result} />}
      </div>
      {outcome && <Advice outcome={outcome} />}
      {result && <CaseDetail bench={bench} result={result} isNamed={false} />}
      <Kept bench={bench} />
    </>
  );
}

function Actions(
  { bench: { input, ownCases, kata }, typed }: { bench: Bench; typed: Typed },
): VNode {
  const displaced = input.displaced.value;
  const name = ownCases.listed.value.find((each) => each.name === typed.name)?.name;
  const link = (label: string, act: () => unknown): VNode => (
    <button type="button" class="link" onClick={singleClick(act)}>{label}</button>
  );
  return (
    <div class="wrapping-row caption">
      <span>{name ? "Input of " : "Input"}{name && <code>{name}</code>}</span>
      {displaced && link("Bring back what I typed", () => input.show(displaced))}
      {typed.hasFields &&
        link(typed.form === "text" ? "Edit as values" : "Edit as text", () => input.switchForm())}
      {kata.judgesInput && name && typed.isUnsaved &&
        link("Save changes", () => ownCases.keep(name))}
      {kata.judgesInput &&
        link(name ? "Keep as a new case" : "Keep as a case", () => ownCases.keep())}
    </div>
  );
}

function Field({ input, at }: { input: InputDraft; at: number }): VNode {
  const { texts, labels: { [at]: label } } = input.typed.value!;
  const refusal = input.refusal.value?.field === at ? input.refusal.value : undefined;
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => refusal && box.current!.focus(), [refusal]);
  const id = label ? `own-input-${at}` : "own-input";
  const paste = async (event: ClipboardEvent): Promise<void> => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!label || !WHOLE_CALL.test(pasted)) return;
    event.preventDefault();
    if (await input.spread(pasted)) return;
    const element = box.current!;
    element.setRangeText(pasted, element.selectionStart, element.selectionEnd, "end");
    input.edit(at, element.value);
  };
  return (
    <div class="field">
      {label && <label for={id} title={label.hint}>{label.name}</label>}
      <textarea
        ref={box}
        id={id}
        aria-label={label ? undefined : "Input"}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && `${id}-refusal`}
        placeholder={label?.hint}
        rows={Math.min(6, texts[at].split("\n", 6).length + Math.floor(texts[at].length / 80))}
        spellcheck={false}
        autocapitalize="off"
        value={texts[at]}
        onInput={(event) => input.edit(at, event.currentTarget.value)}
        onPaste={paste}
      />
      {refusal && <p id={`${id}-refusal`} class="refusal" role="alert">{refusal.message}</p>}
    </div>
  );
}

function Notice({ bench: { ownCases } }: { bench: Bench }): VNode {
  const { text, undo, isProblem } = ownCases.notice!;
  return isProblem ? <Problem message={text} /> : (
    <p class="notes" role="status">
      {text} {undo && (
        <button
          type="button"
          class="link"
          onClick={singleClick(() => ownCases.restore(undo))}
        >
          Undo
        </button>
      )}
    </p>
  );
}

function Kept({ bench }: { bench: Bench }): VNode | null {
  const { input, ownCases, kata } = bench;
  const cases = ownCases.listed.value;
  const hasNotice = ownCases.notice !== undefined && ownCases.notice.key === undefined;
  const edit = async (name: string): Promise<void> => {
    if (await input.openCase(name)) document.querySelector<HTMLElement>(".field textarea")?.focus();
  };
  const verb = kata.judgesInput ? "Edit" : "Open";
  if (cases.length === 0 && !hasNotice) return null;
  return (
    <section class="own-cases" aria-label="Your cases">
      <div class="caption">Your cases</div>
      <ul>
        {cases.map(({ name, preview }) => (
          <li key={name} class="row" aria-current={name === input.typed.value?.name}>
            <code>{name.slice("own/".length)}</code>
            <code class="muted preview">{preview}</code>
            <button
              type="button"
              class="link"
              aria-label={`${verb} ${name}`}
              onClick={() =>
                edit(name)}
            >
              {verb}
            </button>
            <button
              type="button"
              class="link"
              aria-label={`Remove ${name}`}
              onClick={singleClick(() =>
                ownCases.remove(name)
              )}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      {hasNotice && <Notice bench={bench} />}
    </section>
  );
}

/** One case: why it got its verdict, its texts with the first difference marked, and its drawing. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Excerpt } from "../../../../check/excerpt.ts";
import { harmless } from "../../../../check/visible.ts";
import type { Evidence, TranscriptLine } from "../../../../engine/result.ts";
import { duration, megabytes } from "../../../../support/units.ts";
import type { ShownCase, ShownFault } from "../../../protocol.ts";
import { ask, kataPath } from "../../shared/api.ts";
import { useFetched } from "../../shared/use_fetched.ts";
import { StepButton } from "../../stepper/step_button.tsx";
import type { Attempt } from "../state/attempt.ts";
import type { Bench } from "../state/bench.ts";
import { CallValues } from "./call_values.tsx";

const TONES: Record<string, string> = { AC: "good", SKIP: "idle", JE: "warn" };

export function figuresOf({ cpuMs, wallMs, memoryKb }: ShownCase): string {
  if (wallMs === null) return "";
  return duration(cpuMs ?? wallMs) + (memoryKb === null ? "" : ` · ${megabytes(memoryKb)}`);
}

export function toneOf({ verdict }: Pick<ShownCase, "verdict">): string {
  return TONES[verdict] ?? "bad";
}

interface Props {
  bench: Bench;
  result: ShownCase;
  /** Whether the case has a name that the judge knows, so that it can be run again. */
  isNamed: boolean;
}

export function CaseDetail({ bench, result, isNamed }: Props): VNode {
  const { name, verdict, reason, evidence, call } = result;
  const { drawable, scored } = bench.kata;
  const input = evidence?.texts.input;
  const inputLabel = evidence?.transcript ? "Hidden" : "Input";
  const isTyped = bench.panel.value === "input";
  const isDrawn = drawable && (isNamed ? Boolean(evidence) || (scored && verdict === "AC") : input);
  const job = bench.jobs[bench.panel.value];
  const fault = job.found.value?.name === name ? job.found.value.fault : result.fault;
  const isLooking = job.isLooking.value && job.outcome.value?.report.deciding === name;
  // Where no line is known, the log is all that tells of a crash.
  const isLogFirst = verdict === "RE" && !fault && !isLooking;
  const stderr = <Log label="Standard error" text={evidence?.stderr} />;
  return (
    <section class="case-detail" aria-label={`Case ${name}`}>
      {!isTyped && (
        <header class="wrapping-row">
          <span class={`verdict-tag ${toneOf(result)}`} title={result.title}>{verdict}</span>
          <code>{name}</code>
          <span class="muted">{figuresOf(result)}</span>
          <span class="wrapping-row actions">
            <StepButton bench={bench} result={result} />
            {input !== undefined && bench.offers("input") && (
              <button
                type="button"
                onClick={() => bench.tryInput(input, call?.form)}
              >
                Edit this input
              </button>
            )}
            {isNamed && (
              <button type="button" onClick={() => bench.run("judge", { only: name })}>
                Run only this case
              </button>
            )}
          </span>
        </header>
      )}
      <div role="status" class="fault-slot">
        {fault
          ? <FaultLine fault={fault} attempt={job.staleness ? undefined : bench.attempt.value} />
          : isLooking && <p class="notes">Looking for the line at fault…</p>}
      </div>
      {reason && <p class="reason">{reason}</p>}
      {isLogFirst && stderr}
      {call && <CallValues call={call} isTyped={isTyped} />}
      {evidence && !call && (
        <div class="texts">
          {(!isTyped || bench.input.typed.value?.form !== "text") && (
            <Text
              label={inputLabel}
              excerpt={evidence.input}
              whole={input}
              isCall={Boolean(evidence.call)}
            />
          )}
          {evidence.transcript
            ? <Dialogue lines={evidence.transcript} />
            : <Outputs {...evidence} />}
        </div>
      )}
      <Log label="Printed" text={evidence?.printed} />
      {!isLogFirst && stderr}
      {isDrawn && <Drawing bench={bench} result={result} isNamed={isNamed} />}
    </section>
  );
}

/** With the `attempt` that it is still true of, it leads to that line. */
function FaultLine({ fault, attempt }: { fault: ShownFault; attempt?: Attempt }): VNode {
  const { text, code, line, callers, isMain } = fault;
  return (
    <div class="notice bad fault">
      <strong>{text}</strong>
      <div class="wrapping-row">
        <code>{code}</code>
        {callers.length > 0 && <small>called from line {callers.join(", from ")}</small>}
        {attempt && isMain && (
          <button
            type="button"
            class="link"
            onClick={() => attempt.goToLine?.(line)}
          >
            Go to line {line}
          </button>
        )}
      </div>
    </div>
  );
}

function Outputs({ expected, actual, texts, call }: Evidence): VNode {
  const isCall = Boolean(call);
  return (
    <>
      {expected && (
        <Text label="Expected" excerpt={expected} whole={texts.expected} isCall={isCall} />
      )}
      <Text label="Your output" excerpt={actual} whole={texts.actual} isCall={isCall} />
    </>
  );
}

function Dialogue({ lines }: { lines: TranscriptLine[] }): VNode {
  const rows = lines.map(({ speaker, text }, at) => (
    <div key={at} data-line={speaker ?? ""}>{text}</div>
  ));
  return <Block label="Dialogue">{rows.length > 0 ? rows : "(nothing was said)"}</Block>;
}

interface TextProps {
  label: string;
  excerpt: Excerpt;
  whole?: string;
  /** A call's lines are not those of a text, so they have no numbers. */
  isCall: boolean;
}

function Text({ label, excerpt: { lines, more }, whole, isCall }: TextProps): VNode {
  const isWhole = useSignal(false);
  const toggle = (): void => void (isWhole.value = !isWhole.value);
  const isCut = more || lines[0]?.number > 1 ||
    lines.some(({ before, marked, after }) => (before + marked + after).includes("…"));
  const isNumbered = !isCall && (lines.length > 1 || more || lines[0]?.number > 1);
  return (
    <figure class="text" data-label={label}>
      <figcaption>
        {label}
        {isCut && whole !== undefined && (
          <button type="button" class="link" onClick={toggle}>
            {isWhole.value ? "Show less" : "Show all"}
          </button>
        )}
      </figcaption>
      {isWhole.value ? <pre tabIndex={0}>{harmless(whole ?? "")}</pre> : (
        <pre>
          {lines.map(({ number, before, marked, after }) => (
            <div key={number} data-line={isNumbered ? number : undefined}>
              {before}{marked && <mark>{marked}</mark>}{after}
            </div>
          ))}
          {more && <div class="muted" data-line="">…</div>}
          {lines.length === 0 && <span class="muted">(nothing)</span>}
        </pre>
      )}
    </figure>
  );
}

export function Log({ label, text }: { label: string; text?: string | null }): VNode | null {
  return text?.trim() ? <Block label={label}>{text.trimEnd()}</Block> : null;
}

function Block({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <figure class="text">
      <figcaption>{label}</figcaption>
      <pre tabIndex={0}>{children}</pre>
    </figure>
  );
}

function Drawing({ bench, result: { name, evidence }, isNamed }: Props): VNode {
  const { input, actual: answer } = evidence?.texts ?? {};
  const body = isNamed ? { name, answer, best: !evidence } : { input, answer };
  const address = kataPath(bench.kata.name, "/drawings");
  const { value, problem } =
    useFetched(() => ask<{ svg: string }>(address, { body }), [name, answer, input]).value;
  // As an image, SVG runs no script, and from a data: address it has no origin either.
  const source = value && `data:image/svg+xml,${encodeURIComponent(value.svg.toWellFormed())}`;
  return (
    <figure class="text drawing">
      <figcaption>{evidence ? "The case, drawn" : "Your best answer, drawn"}</figcaption>
      {source
        ? <img src={source} alt={`A drawing of ${name}`} />
        : <p class="muted">{problem ?? "Drawing…"}</p>}
    </figure>
  );
}

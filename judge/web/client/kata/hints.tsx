import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../../../support/errors.ts";
import type { ShownHelp } from "../../protocol.ts";
import { ask, kataPath } from "../shared/api.ts";
import { Icon } from "../shared/icon.tsx";
import { Problem } from "../shared/problem.tsx";
import { Prose } from "../shared/prose.tsx";
import { Segments } from "../shared/segments.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import { useWindowReturns } from "../shared/use_window_returns.ts";
import { singleClick } from "./single_click.ts";
import type { Bench } from "./state/bench.ts";

/** Hints one at a time, and the explanation and the model after a solve or on request. */
export function Hints({ bench }: { bench: Bench }): VNode {
  const { language: edited } = bench.attempt.value;
  const chosen = useSignal<{ model: string; edited: string }>();
  const language = chosen.value?.edited === edited ? chosen.value.model : edited;
  const address = kataPath(bench.kata.name, `/help?language=${encodeURIComponent(language)}`);
  const reveals = useSignal(0);
  const returns = useWindowReturns();
  const { value: help, problem } = useFetched(
    () => ask<ShownHelp>(address),
    [bench.status.value, language, reveals.value, returns],
  ).value;

  const pane = useRef<HTMLDivElement>(null);
  /** What was asked for takes the focus when it comes, since the button may go. */
  const awaited = useRef<string>("");
  useLayoutEffect(() => {
    const given = pane.current?.querySelector<HTMLElement>(`[data-help="${awaited.current}"]`);
    if (!given) return;
    awaited.current = "";
    given.focus();
  }, [help]);
  const refusal = useSignal("");
  const reveal = async (wanted: number | "editorial"): Promise<void> => {
    awaited.current = String(wanted);
    refusal.value = await ask(address, { body: { reveal: wanted } }).then(() => "", messageOf);
    if (!refusal.value) reveals.value++;
  };

  if (!help) return <Problem message={problem} />;
  const { hintsHtml, hintCount, isOpen, explanationHtml, modelHtml, models } = help;
  const next = hintsHtml.length + 1;
  const { reward } = bench.kata;
  const noMore = hintCount > 0 ? "There are no more hints." : "This kata has no hints.";
  return (
    <div class="hints" ref={pane}>
      <Problem message={refusal.value} />
      {hintsHtml.map((html, at) => (
        <section key={at} class="hint" tabIndex={-1} data-help={at + 1}>
          <h2 class="row">
            <Icon name="bulb" /> Hint {at + 1} of {hintCount}
          </h2>
          <Prose html={html} />
        </section>
      ))}
      {isOpen && (
        <section class="editorial" tabIndex={-1} data-help="editorial">
          {explanationHtml
            ? <Prose html={explanationHtml} />
            : <p class="muted">This kata has no explanation.</p>}
          {modelHtml && <Prose html={modelHtml} />}
          {models.length > 1 && (
            <Segments
              label="The model's language"
              options={models.map(({ id, name }) => [id, name])}
              chosen={language}
              onChoose={(model) => chosen.value = { model, edited }}
            />
          )}
        </section>
      )}
      {!isOpen && (
        <div class="locked">
          <p>
            {next <= hintCount ? "Each hint gives away a little more." : noMore}
            {reward &&
              ` The ${reward} opens when you solve the kata. Reading it sooner brings your review nearer.`}
          </p>
          <div class="wrapping-row actions">
            {next <= hintCount && (
              <button
                type="button"
                class="primary"
                onClick={singleClick(() => reveal(next))}
              >
                <Icon name="bulb" /> Show hint {next} of {hintCount}
              </button>
            )}
            {reward && (
              <button type="button" onClick={singleClick(() => reveal("editorial"))}>
                Show the {reward}
              </button>
            )}
          </div>
        </div>
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { messageOf } from "../../../support/errors.ts";
import type { ShownHelp } from "../../protocol.ts";
import { Prose } from "../shared/prose.tsx";
import { ask, kataPath } from "../shared/api.ts";
import { Icon } from "../shared/icon.tsx";
import { Problem } from "../shared/problem.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import type { Bench } from "./state/bench.ts";

/** Hints one at a time, and the explanation after a solve or on request. */
export function Hints({ bench }: { bench: Bench }): VNode {
  const { language } = bench.attempt.value;
  const address = kataPath(bench.kata.name, `/help?language=${encodeURIComponent(language)}`);
  const fetched = useFetched(() => ask<ShownHelp>(address), [bench.status.value, language]);
  const { value: help, problem } = fetched.value;
  const reveal = async (reveal: "hint" | "editorial"): Promise<void> => {
    fetched.value = await ask<ShownHelp>(address, { body: { reveal } })
      .then((value) => ({ value }), (error) => ({ value: help, problem: messageOf(error) }));
  };
  if (!help) return <Problem message={problem} />;
  const { hintsHtml, hintCount, isOpen, explanationHtml } = help;
  const hasMore = hintsHtml.length < hintCount;
  const { reward } = bench.kata;
  const noMore = hintCount > 0 ? "There are no more hints." : "This kata has no hints.";
  return (
    <div class="hints">
      <Problem message={problem} />
      <div aria-live="polite">
        {hintsHtml.map((html, at) => (
          <section key={at} class="hint">
            <h2 class="row">
              <Icon name="bulb" /> Hint {at + 1} of {hintCount}
            </h2>
            <Prose html={html} />
          </section>
        ))}
      </div>
      {explanationHtml && <Prose html={explanationHtml} />}
      {isOpen && !explanationHtml && <p class="muted">This kata has no explanation.</p>}
      {!isOpen && (
        <div class="locked">
          <p>
            {hasMore ? "Each hint gives away a little more." : noMore}
            {reward &&
              ` The ${reward} opens when you solve the kata. Reading it sooner brings your review nearer.`}
          </p>
          <div class="wrapping-row actions">
            {hasMore && (
              <button type="button" class="primary" onClick={() => reveal("hint")}>
                <Icon name="bulb" /> Show hint {hintsHtml.length + 1} of {hintCount}
              </button>
            )}
            {reward && (
              <button type="button" onClick={() => reveal("editorial")}>Show the {reward}</button>
            )}
          </div>
        </div>
      )}
    </div>
  );
}

/** The panels below the editor: one for each kind of run. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { messageOf } from "../../../../support/errors.ts";
import { withCommas } from "../../../../support/text.ts";
import { ask, kataPath } from "../../shared/api.ts";
import { RunButton } from "../run_button.tsx";
import type { Bench } from "../state/bench.ts";
import type { JobName } from "../state/job.ts";
import { CaseDetail, figuresOf } from "./case_detail.tsx";
import { GrowthChart } from "./growth_chart.tsx";
import { Advice, Headline, Results } from "./results.tsx";

interface Panel {
  tab: string;
  /** The label of its button. Judging has its own above the editor. */
  action?: string;
  View(props: { bench: Bench }): VNode;
}

const PANELS: Record<JobName, Panel> = {
  judge: { tab: "Results", View: Results },
  input: { tab: "Own input", action: "Run on this input", View: OwnInput },
  stress: { tab: "Stress", action: "Find a failing input", View: Stress },
  growth: { tab: "Growth", action: "Measure", View: Growth },
};

export function Panels({ bench }: { bench: Bench }): VNode {
  const open = bench.panel.value;
  const { View, action, tab } = PANELS[open];
  const card = useRef<HTMLElement>(null);
  const isRunning = bench.jobs[open].status.value !== "";
  // On a phone the panel lies below the editor, out of sight.
  useEffect(() => {
    if (isRunning) card.current!.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }, [isRunning]);
  return (
    <section ref={card} class="card panels" aria-label={tab}>
      <div class="wrapping-row toolbar">
        <nav class="tabs" aria-label="Ways to run">
          {Object.keys(PANELS).filter((name) => bench.offers(name)).map((name) => (
            <a key={name} href={bench.addressOf(name)} aria-current={name === open}>
              {PANELS[name].tab}
            </a>
          ))}
        </nav>
        {action && <RunButton bench={bench} job={open} label={action} />}
      </div>
      <div class="panel-body" key={open}>
        <View bench={bench} />
      </div>
    </section>
  );
}

function OwnInput({ bench }: { bench: Bench }): VNode {
  const { input, jobs: { input: job }, kata } = bench;
  const outcome = job.outcome.value;
  const result = outcome?.report.verdict === "CE" ? undefined : outcome?.report.cases[0];
  const points = typeof result?.score === "number" && `${withCommas(result.score)} points`;
  const detail = result && [points, figuresOf(result)].filter(Boolean).join(" · ");
  const kept = useSignal("");
  const keep = async (): Promise<void> => {
    const body = { input: input.value };
    kept.value = await ask<{ path: string }>(kataPath(kata.name, "/cases"), { body })
      .then(({ path }) => `Saved as ${path}, one of your own cases.`, messageOf);
  };
  return (
    <>
      <figure class="text">
        <figcaption>
          <label for="own-input">Input</label>
          {kata.judgesInput && (
            <button type="button" class="link" onClick={keep}>Keep as a case</button>
          )}
        </figcaption>
        <textarea
          id="own-input"
          rows={Math.min(8, input.value.split("\n", 8).length + 1)}
          spellcheck={false}
          autocapitalize="off"
          value={input.value}
          onInput={(event) => {
            input.value = event.currentTarget.value;
            kept.value = "";
          }}
        />
      </figure>
      {kept.value && <p class="notes" role="status">{kept.value}</p>}
      <Headline job={job} detail={detail} />
      {outcome && <Advice outcome={outcome} />}
      {result && <CaseDetail bench={bench} result={result} isNamed={false} />}
    </>
  );
}

function Stress({ bench }: { bench: Bench }): VNode {
  const job = bench.jobs.stress;
  const outcome = job.outcome.value;
  const found = outcome?.report.cases[0];
  return (
    <>
      <Headline job={job} />
      {outcome && <Advice outcome={outcome} />}
      {found && <CaseDetail bench={bench} result={found} isNamed />}
      {job.isFresh && (
        <p class="empty">
          Let the judge hunt for an input that breaks your code.
          <small>
            It tries random cases against the reference, then shrinks the first that fails.
          </small>
        </p>
      )}
    </>
  );
}

function Growth({ bench }: { bench: Bench }): VNode {
  const job = bench.jobs.growth;
  const outcome = job.outcome.value;
  const failed = outcome?.report.cases.find(({ name }) => name === outcome.report.deciding);
  return (
    <>
      {(!outcome?.curves || failed) && <Headline job={job} />}
      {outcome?.curves && <GrowthChart curves={outcome.curves} />}
      {outcome && <Advice outcome={outcome} />}
      {failed && <CaseDetail bench={bench} result={failed} isNamed={false} />}
      {job.isFresh && (
        <p class="empty">
          See how your time grows with the input.
          <small>Your code and the reference are timed on ever larger cases.</small>
        </p>
      )}
    </>
  );
}

/** The panels below the editor: one for each kind of run. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { RunButton } from "../run_button.tsx";
import { Scoreboard } from "../scoreboard/scoreboard.tsx";
import type { Bench } from "../state/bench.ts";
import type { JobName } from "../state/job.ts";
import { useKeptFocus } from "../use_kept_focus.ts";
import { CaseDetail } from "./case_detail.tsx";
import { GrowthChart } from "./growth_chart.tsx";
import { OwnInput } from "./own_input.tsx";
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
  const card = useKeptFocus(".panel-body");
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
      <div class="panel-body" key={open} tabIndex={0}>
        <View bench={bench} />
        {bench.kata.scored && <Scoreboard bench={bench} />}
      </div>
    </section>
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
      <Headline job={job} />
      {outcome && <Advice outcome={outcome} />}
      {failed && <CaseDetail bench={bench} result={failed} isNamed={false} />}
      {outcome?.curves && <GrowthChart curves={outcome.curves} />}
      {job.isFresh && (
        <p class="empty">
          See how your time grows with the input.
          <small>Your code and the reference are timed on ever larger cases.</small>
        </p>
      )}
    </>
  );
}

/** Strength by topic, activity by day, coming reviews and past runs. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { counted, withCommas } from "../../../support/text.ts";
import type { ProgressPage, ShownRun } from "../../study_protocol.ts";
import { ask } from "../shared/api.ts";
import { debriefWaits } from "../shared/round.ts";
import { remember } from "../shared/router.ts";
import { RunRow } from "../shared/run_row.tsx";
import { Screen } from "../shared/screen.tsx";
import { Statistic } from "../shared/statistic.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import { Calendar } from "./calendar.tsx";
import { byDay, streaksOf } from "./days.ts";
import { Reviews } from "./reviews.tsx";
import { Strengths } from "./strengths.tsx";

const RUNS_AT_FIRST = 15;
const MORE_RUNS = 50;

export function ProgressView(): VNode {
  const limit = useSignal<number>(history.state?.runs ?? RUNS_AT_FIRST);
  useLayoutEffect(() => remember({ runs: limit.value }), [limit.value]);
  const { value: [progress, runs] = [], problem } = useFetched(
    () => Promise.all([ask<ProgressPage>("/progress"), ask<ShownRun[]>(`/runs?limit=${limit}`)]),
    [limit.value, debriefWaits.value],
  ).value;
  return (
    <Screen name="progress-page" title="Progress" problem={problem}>
      {progress && runs && (
        <Progress
          progress={progress}
          runs={runs}
          onMore={() => limit.value += MORE_RUNS}
        />
      )}
    </Screen>
  );
}

function Progress(
  { progress, runs, onMore }: { progress: ProgressPage; runs: ShownRun[]; onMore(): void },
): VNode {
  const days = byDay(progress.activity, Date.now());
  const { present, longest } = streaksOf(days);
  const runCount = progress.activity.reduce((sum, { runs }) => sum + runs, 0);
  return (
    <>
      <header class="heading">
        <h1>Progress</h1>
      </header>
      <dl class="card figures">
        <Statistic name="Solved" value={progress.solved} note={`of ${progress.total}`} />
        <Statistic name="Day streak" value={present} note={`best ${longest}`} />
        <Statistic
          name="Runs"
          value={withCommas(runCount)}
          note={`on ${counted(days.size, "day")}`}
        />
      </dl>
      <Calendar days={days} />
      <div class="pair">
        <Strengths progress={progress} />
        <Reviews reviews={progress.reviews} />
      </div>
      <section class="card padded" aria-label="Past runs">
        <h2>Past runs</h2>
        {runs.length === 0
          ? <p class="empty muted">Every run is listed here, from this page or the terminal.</p>
          : (
            <ul class="run-list">
              {runs.map((run) => <RunRow key={run.id} run={run} namesKata />)}
            </ul>
          )}
        {runs.length < runCount && (
          <button type="button" onClick={onMore}>
            Show earlier runs
          </button>
        )}
      </section>
    </>
  );
}

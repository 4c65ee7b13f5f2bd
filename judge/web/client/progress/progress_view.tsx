/** Strength by topic, activity by day, coming reviews and past runs. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { counted, withCommas } from "../../../support/text.ts";
import type { ProgressPage, ShownRun } from "../../study_protocol.ts";
import { ask } from "../shared/api.ts";
import { dayInWords, daysAhead } from "../shared/dates.ts";
import { Meter } from "../shared/meter.tsx";
import { roundPath, topicPath } from "../shared/paths.ts";
import { debriefWaits } from "../shared/round.ts";
import { remember } from "../shared/router.ts";
import { RunRow } from "../shared/run_row.tsx";
import { Screen } from "../shared/screen.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import { Calendar } from "./calendar.tsx";
import { byDay, streaksOf } from "./days.ts";

const RUNS_AT_FIRST = 15;
const MORE_RUNS = 50;
const REVIEWS_AT_FIRST = 6;
const FORECAST_DAYS = 14;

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
  const figures = [
    ["Solved", progress.solved, `of ${progress.total}`],
    ["Day streak", present, `best ${longest}`],
    ["Runs", withCommas(runCount), `on ${counted(days.size, "day")}`],
  ];
  return (
    <>
      <header class="heading">
        <h1>Progress</h1>
      </header>
      <dl class="card figures">
        {figures.map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <strong>{value}</strong> <small>{note}</small>
            </dd>
          </div>
        ))}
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

function Strengths({ progress: { topics, tags } }: { progress: ProgressPage }): VNode {
  const showsTags = useSignal(topics.length === 0);
  const rows = showsTags.value
    ? tags.map((row) => ({ ...row, title: row.tag, href: `/?tag=${encodeURIComponent(row.tag)}` }))
    : topics.map((row) => ({ ...row, href: topicPath(row.id) }));
  return (
    <section class="card padded" aria-label="Strength by topic">
      <header class="wrapping-row">
        <h2>Strength by topic</h2>
        {topics.length > 0 && tags.length > 0 && (
          <span class="segments">
            {[false, true].map((isTags) => (
              <button
                key={String(isTags)}
                type="button"
                aria-pressed={showsTags.value === isTags}
                onClick={() => showsTags.value = isTags}
              >
                {isTags ? "Tags" : "Topics"}
              </button>
            ))}
          </span>
        )}
      </header>
      {rows.length === 0 && (
        <p class="empty muted">
          A topic appears once you try one of its katas. <a href="/roadmap">Open the roadmap</a>
        </p>
      )}
      {rows.length > 0 && (
        <>
          <ul class="plain strengths">
            {rows.map(({ title, href, strength, solved, katas, due }) => (
              <li key={href} class={strength >= 0.7 ? "good" : strength >= 0.35 ? "warn" : "bad"}>
                <a href={href}>{title}</a>
                <small>{due > 0 && `${due} due · `}{solved}/{katas} solved</small>
                <Meter value={strength} of={1} />
                <strong>{Math.round(strength * 100)}%</strong>
              </li>
            ))}
          </ul>
          <small>
            The share of a topic's katas that you would recall today. It fades until you review.
          </small>
        </>
      )}
    </section>
  );
}

function Reviews({ reviews }: Pick<ProgressPage, "reviews">): VNode {
  const showsAll = useSignal(false);
  const overdue = reviews.filter(({ dueAt }) => dueAt <= Date.now()).length;
  const shown = showsAll.value ? reviews : reviews.slice(0, Math.max(REVIEWS_AT_FIRST, overdue));
  return (
    <section class="card padded" aria-label="Coming reviews">
      <h2>Coming reviews</h2>
      {reviews.length === 0
        ? <p class="empty muted">A kata that you solve comes back here for review.</p>
        : (
          <>
            <Forecast reviews={reviews} />
            <ul class="plain reviews">
              {shown.map(({ name, title, dueAt }, at) => (
                <li key={name}>
                  <a href={roundPath(name)}>{title}</a>
                  <small class={at < overdue ? "overdue" : ""}>
                    {at < overdue ? "due now" : dayInWords(dueAt)}
                  </small>
                </li>
              ))}
            </ul>
          </>
        )}
      {(showsAll.value || shown.length < reviews.length) && (
        <button
          type="button"
          onClick={() => showsAll.value = !showsAll.value}
        >
          {showsAll.value ? "Show fewer" : `Show all ${reviews.length}`}
        </button>
      )}
    </section>
  );
}

/** How many reviews fall on each coming day. Today has those that are overdue too. */
function Forecast({ reviews }: Pick<ProgressPage, "reviews">): VNode {
  const onDay = Map.groupBy(reviews, ({ dueAt }) => Math.max(0, daysAhead(dueAt)));
  const counts = Array.from({ length: FORECAST_DAYS }, (_, day) => onDay.get(day)?.length ?? 0);
  const most = Math.max(1, ...counts);
  const weekday = (day: number): string => {
    const date = new Date();
    date.setDate(date.getDate() + day);
    return date.toLocaleDateString(undefined, { weekday: "narrow" });
  };
  return (
    <div class="forecast" role="img" aria-label={`Reviews a day from today: ${counts.join(", ")}.`}>
      {counts.map((count, day) => (
        <div key={day}>
          <small>{count || ""}</small>
          <i style={{ "--share": count / most }} />
          <small>{weekday(day)}</small>
        </div>
      ))}
    </div>
  );
}

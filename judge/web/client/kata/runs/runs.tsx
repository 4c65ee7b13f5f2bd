/** A kata's past runs. Each can be read, compared with the editor's text, and restored. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ShownRun } from "../../../study_protocol.ts";
import { ask, kataPath } from "../../shared/api.ts";
import { moment } from "../../shared/dates.ts";
import { Icon } from "../../shared/icon.tsx";
import { Problem } from "../../shared/problem.tsx";
import { figuresOfRun, RunRow, RunVerdict } from "../../shared/run_row.tsx";
import { useFetched } from "../../shared/use_fetched.ts";
import { Attempt } from "../state/attempt.ts";
import type { Bench } from "../state/bench.ts";
import { Comparison } from "./comparison.tsx";

interface RunsProps {
  bench: Bench;
  /** The number of the run that is open. */
  opened?: string;
  /** When the round on this kata began. Earlier runs would give its answer away. */
  since?: number;
}

export function Runs({ bench, opened, since = 0 }: RunsProps): VNode {
  const { name } = bench.kata;
  const { value: all, problem } = useFetched(
    () => ask<ShownRun[]>(`/runs?${new URLSearchParams({ kata: name })}`),
    [bench.jobs.judge.outcome.value],
  ).value;
  if (!all) return <Problem message={problem} />;
  const runs = all.filter(({ at }) => Date.parse(at) >= since);
  const run = runs.find(({ id }) => id === Number(opened));
  if (run) return <OpenRun key={run.id} bench={bench} run={run} />;
  return (
    <div class="runs">
      {runs.length < all.length
        ? <p class="notice">Earlier runs are hidden until the round ends.</p>
        : opened && <p class="notice warn">This kata has no run {opened}.</p>}
      {runs.length > 0
        ? <ul class="run-list">{runs.map((run) => <RunRow key={run.id} run={run} />)}</ul>
        : (
          <p class="empty">
            No runs yet.
            <small>Each one is kept with its code, from this page or the terminal.</small>
          </p>
        )}
    </div>
  );
}

function OpenRun({ bench, run }: { bench: Bench; run: ShownRun }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The link that led here has gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current!.focus({ preventScroll: true });
  }, []);
  return (
    <div class="runs">
      <a class="row back" href={kataPath(bench.kata.name, "/runs")}>
        <Icon name="back" /> All runs
      </a>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          <RunVerdict run={run} />
        </h2>
        <small>
          Run {run.id} · {moment(run.at)} · {figuresOfRun(run)}
          {run.failedCase && ` · failed ${run.failedCase}`}
        </small>
      </header>
      {run.diagnosis && <p class="notice warn">{run.diagnosis}</p>}
      {run.hasSource ? <Source bench={bench} run={run} /> : (
        <p class="muted">
          No source is kept for this run: it was a command, a binary or too large.
        </p>
      )}
    </div>
  );
}

function Source({ bench, run }: { bench: Bench; run: ShownRun }): VNode {
  const { value: source, problem } =
    useFetched(() => ask<string>(`/runs/${run.id}/source`), []).value;
  // It is compared with, and restored to, the attempt in its own language.
  const language = bench.kata.languages.find(({ id }) => id === run.language);
  const attempt = language ? Attempt.of(bench.kata.name, language.id) : bench.attempt.value;
  const isInEditor = attempt === bench.attempt.value;
  useEffect(() => isInEditor ? undefined : attempt.open(), [attempt, isInEditor]);
  if (source === undefined || !attempt.base.value) {
    return <Problem message={problem ?? attempt.problem.value} />;
  }
  const isPresent = isInEditor && source === attempt.text.value;
  const restore = async (): Promise<void> => {
    if (isPresent) return;
    bench.attempt.value = attempt;
    if (source !== attempt.text.value) await attempt.restore(source);
  };
  return (
    <>
      {language && (
        <p class="row restore">
          <button type="button" class="primary" aria-disabled={isPresent} onClick={restore}>
            <Icon name="history" /> Restore
          </button>
          <small role="status">
            {isPresent
              ? "This is what the editor holds."
              : `Restoring keeps your present ${language.name} code under Versions.`}
          </small>
        </p>
      )}
      <Comparison earlier={source} present={attempt.text.value} language={run.language ?? ""} />
    </>
  );
}

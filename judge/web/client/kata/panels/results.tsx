/** A run's verdict, and its cases as they come in. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { withCommas } from "../../../../support/text.ts";
import { duration, megabytes } from "../../../../support/units.ts";
import type { Outcome, ShownCase, ShownReport } from "../../../protocol.ts";
import { Icon, IconBox } from "../../shared/icon.tsx";
import { Problem } from "../../shared/problem.tsx";
import { RUN_KEY } from "../run_button.tsx";
import type { Bench } from "../state/bench.ts";
import type { Job } from "../state/job.ts";
import { CaseDetail, figuresOf, Log, toneOf } from "./case_detail.tsx";

function iconOf({ verdict }: Pick<ShownCase, "verdict">): "check" | "cross" {
  return verdict === "AC" ? "check" : "cross";
}

/** What a job is doing, or else its verdict. It stays in place, so that a screen reader follows it. */
export function Headline({ job, detail }: { job: Job; detail?: string }): VNode {
  const report = job.outcome.value?.report;
  const status = job.status.value;
  const { staleness } = job;
  const stale = staleness && <span class="tag stale">{staleness}</span>;
  return (
    <div role="status" class="headline-slot">
      {status && (
        <p class="wrapping-row headline idle">
          <span class="spinner" />
          <span class="doing">{status}</span>
          {stale}
        </p>
      )}
      {report && (
        <p class={`wrapping-row headline ${stale ? "idle" : toneOf(report)}`}>
          {report.verdict !== "SKIP" && <IconBox class="seal" name={iconOf(report)} />}
          <strong>{report.title}</strong>
          {stale}
          <small>{detail}</small>
        </p>
      )}
      {job.isStopped.value && <p class="wrapping-row headline idle">Stopped {stale}</p>}
      <Problem message={job.problem.value} />
    </div>
  );
}

export function Advice({ outcome: { report, notes } }: { outcome: Outcome }): VNode {
  return (
    <>
      {report.diagnosis && (
        <p class="notice warn diagnosis">
          <Icon name="bulb" />
          {report.diagnosis}
        </p>
      )}
      <Log label="Details" text={report.buildMessage} />
      {notes.length > 0 && <p class="notes">{notes.join(" ")}</p>}
    </>
  );
}

export function Results({ bench }: { bench: Bench }): VNode {
  const job = bench.jobs.judge;
  const outcome = job.outcome.value;
  const cases = outcome?.report.verdict === "CE" ? [] : job.cases.value;
  // A choice belongs to one run: the next begins at its own deciding case.
  const choice = useSignal<{ name: string; outcome?: Outcome }>();
  const chosen = choice.value?.outcome === outcome ? choice.value?.name : undefined;
  // A failure is worth reading while slower cases still run.
  const deciding = outcome?.report.deciding ?? cases.find((each) => toneOf(each) === "bad")?.name;
  const name = chosen ?? deciding ?? (outcome && cases.length === 1 && cases[0].name);
  const detailed = cases.find((each) => each.name === name);
  const Cases = bench.kata.scored ? Scores : CaseGrid;
  const choose = (name: string): void => void (choice.value = { name, outcome });
  return (
    <>
      <Headline job={job} detail={outcome && summaryOf(outcome.report)} />
      {outcome && <Advice outcome={outcome} />}
      {outcome && cases.some(({ isForegone }) => isForegone) && (
        <p>
          <button type="button" onClick={() => bench.run("judge", { allCases: true })}>
            Run every case
          </button>
        </p>
      )}
      {cases.length > 0 && (
        <Cases
          cases={cases}
          detailed={detailed}
          choose={choose}
          run={outcome}
        />
      )}
      {outcome?.report.points?.reasons.map((reason) => <p key={reason} class="notes">{reason}</p>)}
      {detailed && <CaseDetail key={name} bench={bench} result={detailed} isNamed />}
      <Log label="Your solver's log" text={job.log.value} />
      {job.isFresh && !bench.kata.scored && (
        <p class="empty">
          <span>
            Press{" "}
            <span class="keys">
              <kbd>{RUN_KEY}</kbd> or
            </span>{" "}
            Run to judge your code.
          </span>
          <small class="keys">
            In the editor Tab indents. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves it.
          </small>
        </p>
      )}
    </>
  );
}

function summaryOf(
  { verdict, passed, total, score, timeLimitMs, judgedAs, cases, points }: ShownReport,
): string {
  if (verdict === "CE") return judgedAs;
  const most = (figure: (result: ShownCase) => number | null): number =>
    cases.reduce((top, result) => Math.max(top, figure(result) ?? 0), 0);
  const slowest = most(({ cpuMs, wallMs }) => score === null ? cpuMs ?? wallMs : wallMs);
  const memoryKb = most((result) => result.memoryKb);
  return [
    score === null ? `${passed} of ${total} passed` : `${withCommas(score)} points`,
    points?.total,
    slowest && `slowest ${duration(slowest)} of ${duration(timeLimitMs!)}`,
    memoryKb && megabytes(memoryKb),
    judgedAs,
  ].filter(Boolean).join(" · ");
}

interface CasesProps {
  cases: ShownCase[];
  detailed?: ShownCase;
  choose(name: string): void;
  run?: Outcome;
}

/** One stop for Tab; the arrow keys move within it. */
function CaseGrid({ cases, detailed, choose, run }: CasesProps): VNode {
  const isAccepted = ({ verdict }: ShownCase): boolean => verdict === "AC";
  const earnings = new Map(run?.report.points?.groups);
  return (
    <div class="wrapping-row case-grid" role="radiogroup" aria-label="Cases">
      {[...Map.groupBy(cases, ({ group }) => group)].map(([group, results]) => (
        <div key={group} class="wrapping-row case-group">
          <span class="group-name">
            {group}{" "}
            <small>
              {results.filter(isAccepted).length}/{results.length}
              {earnings.has(group) && ` · ${earnings.get(group)}`}
            </small>
          </span>
          {results.map((result) => (
            <label
              key={result.name}
              class={`icon-box case ${toneOf(result)}`}
              title={`${result.name}: ${result.title} ${figuresOf(result)}`}
            >
              <input
                type="radio"
                name="case"
                aria-label={`${result.name}: ${result.title}`}
                checked={result === detailed}
                onChange={() => choose(result.name)}
              />
              {result.verdict !== "SKIP" && <Icon name={iconOf(result)} />}
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}

function Scores({ cases, detailed, choose, run }: CasesProps): VNode {
  const points = (score?: number | null): string =>
    typeof score === "number" ? withCommas(score) : "";
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>Scenario</th>
          <th>Verdict</th>
          <th>Score</th>
          <th>Your best</th>
        </tr>
      </thead>
      <tbody>
        {cases.map((result) => (
          <tr key={result.name} aria-current={result === detailed}>
            <td>
              <button type="button" class="link" onClick={() => choose(result.name)}>
                {result.name.slice(result.group.length + 1)}
              </button>
            </td>
            <td>
              <span class={`verdict-tag ${toneOf(result)}`} title={result.title}>
                {result.verdict === "SKIP" ? "…" : result.verdict}
              </span>
            </td>
            <td>{points(result.score)}</td>
            <td>{points(run?.bests?.[result.name])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

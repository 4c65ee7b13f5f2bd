import type { VNode } from "preact";
import { withCommas } from "../../../support/text.ts";
import { duration } from "../../../support/units.ts";
import type { ShownRun } from "../../study_protocol.ts";
import { kataPath } from "./api.ts";
import { moment } from "./dates.ts";

export function RunVerdict({ run }: { run: ShownRun }): VNode {
  const tone = run.verdict === "AC" ? "good" : run.verdict === "JE" ? "warn" : "bad";
  return <strong class={`run-verdict ${tone}`}>{run.verdictName}</strong>;
}

export function figuresOfRun(run: ShownRun): string {
  const { verdict, passed, total, score, slowestMs, languageName, full } = run;
  return [
    languageName,
    score === null ? verdict !== "CE" && `${passed}/${total}` : `${withCommas(score)} points`,
    verdict === "AC" && slowestMs && duration(slowestMs),
    !full && "not a full run",
  ].filter(Boolean).join(" · ");
}

/** An item of a `ul.run-list`. A run whose kata has left the collection cannot be opened. */
export function RunRow({ run, namesKata }: { run: ShownRun; namesKata?: boolean }): VNode {
  return (
    <li>
      <a href={run.title === null ? undefined : kataPath(run.kata, `/runs/${run.id}`)}>
        {namesKata && <span class="run-kata">{run.title ?? run.kata}</span>}
        <RunVerdict run={run} />
        <small>{figuresOfRun(run)}</small>
        <time dateTime={run.at}>{moment(run.at)}</time>
      </a>
    </li>
  );
}

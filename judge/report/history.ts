import { oneLine } from "../check/visible.ts";
import type { Topic } from "../practice/strength.ts";
import { withCommas } from "../support/text.ts";
import { duration } from "../support/units.ts";
import type { PastRun } from "../workspace/history.ts";
import type { Screen } from "./failure.ts";
import { localTime } from "./prompt.ts";
import { indented, table } from "./table.ts";

const BAR_WIDTH = 10;

/** Oldest first, so that the latest is nearest to the prompt. */
export function runLines(runs: PastRun[], { paint }: Screen): string[] {
  const rows = runs.toReversed().map((run) => [
    String(run.id),
    paint("dim", localTime(new Date(run.at)).slice(0, 16)),
    oneLine(run.kata),
    paint(run.verdict === "AC" ? "green" : "red", oneLine(run.verdict)),
    `${run.passed}/${run.total}`,
    oneLine(run.language ?? ""),
    paint("dim", oneLine(noteOn(run))),
  ]);
  const heading = ["run", "when", "kata", "", "cases", "language"];
  return table([heading.map((text) => paint("dim", text)), ...rows], { align: "rlllrll" });
}

export function topicLines(topics: Topic[], { paint }: Screen): string[] {
  if (topics.length === 0) return [];
  const rows = topics.map(({ tag, katas, solved, due, strength }) => {
    const filled = Math.round(strength * BAR_WIDTH);
    const bar = paint("green", "━".repeat(filled)) + paint("dim", "·".repeat(BAR_WIDTH - filled));
    const standing = `${solved} of ${katas} solved${due ? paint("yellow", `, ${due} due`) : ""}`;
    return [oneLine(tag), bar + `${Math.round(strength * 100)}%`.padStart(6), standing];
  });
  return [paint("bold", "Strength by topic"), ...indented(table(rows))];
}

function noteOn({ failedCase, score, slowestMs, full }: PastRun): string {
  const figure = score !== null ? `${withCommas(score)} points` : slowestMs && duration(slowestMs);
  return [failedCase ?? figure, !full && "not a full run"].filter(Boolean).join(" · ");
}

import { oneLine } from "../check/visible.ts";
import type { Topic } from "../practice/strength.ts";
import { withCommas } from "../support/text.ts";
import { duration } from "../support/units.ts";
import type { PastRun } from "../workspace/history.ts";
import type { Screen } from "./failure.ts";
import { localTime } from "./prompt.ts";
import type { Colour } from "./style.ts";
import { type Cell, table } from "./table.ts";

const BAR_WIDTH = 10;

/** Oldest first, so that the latest is nearest to the prompt. */
export function runLines(runs: PastRun[], screen: Screen): string[] {
  const rows = runs.toReversed().map((run) => [
    String(run.id),
    painted(localTime(new Date(run.at)).slice(0, 16), "dim"),
    oneLine(run.kata),
    painted(oneLine(run.verdict), run.verdict === "AC" ? "green" : "red"),
    `${run.passed}/${run.total}`,
    oneLine(run.language ?? ""),
    painted(oneLine(noteOn(run)), "dim"),
  ]);
  const heading = ["run", "when", "kata", "", "cases", "language"];
  return table([heading.map((text) => painted(text, "dim")), ...rows], { align: "rlllrll" });

  function painted(text: string, colour: Colour): Cell {
    return { text, paint: (cell) => screen.paint(colour, cell) };
  }
}

export function topicLines(topics: Topic[], { paint }: Screen): string[] {
  if (topics.length === 0) return [];
  const rows = topics.map(({ tag, katas, solved, due, strength }) => {
    const filled = Math.round(strength * BAR_WIDTH);
    return [
      oneLine(tag),
      paint("green", "━".repeat(filled)) + paint("dim", "·".repeat(BAR_WIDTH - filled)) +
      `${Math.round(strength * 100)}%`.padStart(6) +
      `  ${solved} of ${katas} solved${due ? paint("yellow", `, ${due} due`) : ""}`,
    ];
  });
  return [
    paint("bold", "Strength by topic"),
    ...table(rows, { align: "" }).map((row) => `  ${row}`),
  ];
}

function noteOn({ failedCase, score, slowestMs, full }: PastRun): string {
  const figure = score !== null ? `${withCommas(score)} points` : slowestMs && duration(slowestMs);
  return [failedCase ?? figure, !full && "not a full run"].filter(Boolean).join(" · ");
}

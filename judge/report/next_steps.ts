import { harmless } from "../check/visible.ts";
import { EXAMPLE_EXTENSION } from "../languages/built_in.ts";
import type { AttemptReport } from "../practice/judge_attempt.ts";
import { shownPath } from "../support/context.ts";
import { shellWord } from "../support/shell_word.ts";
import { counted } from "../support/text.ts";
import { DAY_MS } from "../support/units.ts";
import type { Screen } from "./failure.ts";

/** A screen, and the kata as the user named it. */
export type KataScreen = Screen & { query: string };

/** What follows a verdict: how to start, what a solve has opened, or why it was not a solve. */
export function nextSteps(
  report: AttemptReport,
  screen: KataScreen & { hasEditorial: boolean; onlySamples: boolean },
): string[] {
  const { paint, context } = screen;
  const stem = harmless(`${shownPath(context.workspace, context)}/${report.kata}`);
  if (report.reference) {
    return [
      "",
      `  You have no attempt yet (${stem}.*), so this was the reference solution.`,
      `  Read the puzzle:  ${suggested("show KATA", screen)}`,
      `  Start your own:   ${suggested(`start KATA --lang ${EXAMPLE_EXTENSION}`, screen)}`,
    ];
  }
  if (report.review) {
    const solved = ["", `  Solved. It comes back for review ${when(report.review.dueAt)}.`];
    if (!screen.hasEditorial) return solved;
    return [...solved, `  Compare with the editorial:  ${suggested("hint KATA", screen)}`];
  }
  if (report.verdict !== "AC") return [];
  if (!report.full) {
    return [paint("dim", "  Only a run under the kata's own cases and limits counts as a solve.")];
  }
  if (!screen.onlySamples) return [];
  return [
    "",
    "  Samples prove little, so no review is scheduled.",
    `  Submit it where it was set, or add cases of your own in ${stem}/cases/`,
  ];
}

/** A command to type, with `KATA` filled in. */
export function suggested(usage: string, { paint, context, query }: KataScreen): string {
  const words = usage.replace("KATA", () => shellWord(query));
  return paint("cyan", harmless(`${context.invocation} ${words}`));
}

/** `now`, `in 3 hours`, `in 5 days`. */
export function when(time: number): string {
  const days = (time - Date.now()) / DAY_MS;
  if (days <= 0) return "now";
  const hours = Math.ceil(days * 24);
  return `in ${hours < 24 ? counted(hours, "hour") : counted(Math.round(days), "day")}`;
}

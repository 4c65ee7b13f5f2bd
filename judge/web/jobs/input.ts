import type { Kata } from "../../kata/kata.ts";
import { tryInput } from "../../practice/try_input.ts";
import { shownReport } from "../shown.ts";
import { validInput } from "../typed_input.ts";
import type { Job } from "./job.ts";

/** Whether an output can be judged on an input that comes with no answer. */
export function judgesAnyInput(kata: Kata): boolean {
  return (kata.files.solution ?? kata.grader.scorer) !== undefined;
}

export const inputJob: Job = async (trial, { input: typed = "" }) => {
  const input = await validInput(typed, trial.code);
  const { report, testCase, whyUnchecked } = await tryInput(trial, { input });
  const shown = shownReport(report, trial.code.context);
  const isUnchecked = whyUnchecked !== undefined && report.verdict === "AC";
  return {
    report: isUnchecked ? { ...shown, verdict: "SKIP", title: shown.cases[0].title } : shown,
    notes: whyUnchecked && report.verdict !== "CE" ? [whyUnchecked] : [],
    judged: { report, cases: [testCase] },
  };
};

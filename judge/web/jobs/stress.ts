import { stress } from "../../coach/stress/stress.ts";
import { withUncutEvidence } from "../../engine/evidence.ts";
import { savedSentence, stressStatus } from "../../report/stress.ts";
import { counted, withCommas } from "../../support/text.ts";
import { shownReport } from "../shown.ts";
import type { Job } from "./job.ts";

export const stressJob: Job = async (trial, { send, hard }) => {
  const { context } = trial.code;
  const { report, counterexample, seed, largestSize } = await stress(trial, {
    hard,
    onProgress: (progress) => send({ type: "status", text: stressStatus(progress) }),
  });
  const shown = shownReport({ ...report, cases: report.cases.map(withUncutEvidence) }, context);
  const passed = `${counted(report.passed, "random case")} passed`;
  if (report.verdict === "CE") return { report: shown, notes: [] };
  if (!counterexample) {
    const note = `${passed}, of sizes up to ${withCommas(largestSize)} (seed ${seed}).`;
    return { report: { ...shown, title: "No counterexample found" }, notes: [note] };
  }
  const { input, foundBytes } = counterexample;
  const shrunk = input.length < foundBytes
    ? ` Shrunk from ${withCommas(foundBytes)} to ${counted(input.length, "byte")}.`
    : "";
  const saved = savedSentence(counterexample, context);
  return { report: shown, notes: [`${passed} first (seed ${seed}).${shrunk} ${saved}`] };
};

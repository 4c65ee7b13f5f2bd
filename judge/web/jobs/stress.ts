import { textCase } from "../../coach/generated_inputs.ts";
import { stress } from "../../coach/stress/stress.ts";
import { withUncutEvidence } from "../../engine/evidence.ts";
import { savedSentence, stressStatus } from "../../report/stress.ts";
import { counted, withCommas } from "../../support/text.ts";
import { shownReport } from "../shown.ts";
import type { Job } from "./job.ts";

export const stressJob: Job = async (trial, { send, hard, finishing }) => {
  const { context } = trial.code;
  const { report, counterexample, seed, largestSize, topSize, lowered } = await stress(trial, {
    hard,
    signal: finishing(),
    // Nobody would hear of the case.
    beforeSaving: () => context.signal.throwIfAborted(),
    onProgress: (progress) => send({ type: "status", text: stressStatus(progress) }),
  });
  const shown = shownReport({ ...report, cases: report.cases.map(withUncutEvidence) }, context);
  const passed = `${counted(report.passed, "random case")} passed`;
  if (report.verdict === "CE") return { report: shown, notes: [] };
  if (!counterexample) {
    const reach = `sizes up to ${withCommas(largestSize)} of ${withCommas(topSize)}`;
    const note = `${passed}, with ${reach} (seed ${seed}).`;
    const title = report.verdict === "AC"
      ? "No counterexample found"
      : "Stopped with no counterexample";
    return { report: { ...shown, title }, notes: lowered ? [note, lowered] : [note] };
  }
  const { name, input, expected, foundBytes } = counterexample;
  const shrunk = input.length < foundBytes
    ? ` Shrunk from ${withCommas(foundBytes)} to ${counted(input.length, "byte")}.`
    : "";
  const saved = savedSentence(counterexample, context);
  return {
    report: shown,
    notes: [`${passed} first (seed ${seed}).${shrunk} ${saved}`],
    judged: { report, cases: [textCase(name, { input, expected })] },
  };
};

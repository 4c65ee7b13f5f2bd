import { type Curve, growth } from "../../coach/growth/growth.ts";
import { growthConclusions, growthMeasurements, growthStatus } from "../../report/growth.ts";
import type { ShownCurve } from "../protocol.ts";
import { shownReport } from "../shown.ts";
import type { Job } from "./job.ts";

export const growthJob: Job = async (trial, { send, hard }) => {
  const measured = await growth(trial, {
    hard,
    onProgress: (progress) => send({ type: "status", text: growthStatus(progress) }),
  });
  const report = shownReport(measured.report, trial.code.context);
  if (report.verdict === "CE") return { report, notes: [] };
  const shown = (label: string, curve: Curve): ShownCurve => ({
    label,
    name: curve.name,
    measurements: growthMeasurements(curve),
    points: curve.points,
  });
  return {
    // Timing a few inputs accepts nothing.
    report: report.verdict === "AC" ? { ...report, verdict: "SKIP", title: "Measured" } : report,
    notes: growthConclusions(measured),
    curves: [shown("Yours", measured.attempt), shown("Reference", measured.reference)],
  };
};

import type { Curve, Growth, GrowthProgress } from "../coach/growth/growth.ts";
import { decidingCase } from "../engine/result.ts";
import { withCommas } from "../support/text.ts";
import { duration } from "../support/units.ts";
import { caseDetail, type Screen, textLines } from "./failure.ts";
import { growthChart } from "./growth_chart.ts";
import { reportJson } from "./json.ts";
import { indented, paragraphs, table } from "./table.ts";
import { verdictLines } from "./terminal.ts";

/** Timing cannot tell these two apart: a cache or a hash table costs as much as the logarithm. */
const NEAR_LINEAR = ["n", "n log n"];
const STEEPNESS = { "n": 1, "n log n": 1, "n^2": 2, "n^3": 3, "2^n": 4 };

export function growthLines(outcome: Growth, screen: Screen): string[] {
  const { paint } = screen;
  const { report, attempt, reference } = outcome;
  const verdict = verdictLines(report, screen);
  if (report.verdict === "CE") return verdict;
  const chart = growthChart([
    { points: reference.points, mark: "○", colour: "dim" },
    { points: attempt.points, mark: "●", colour: "cyan" },
  ], screen);
  const row = (label: string, curve: Curve): string[] => [
    label,
    paint("bold", curve.name ?? "cannot tell"),
    paint("dim", growthMeasurements(curve)),
  ];
  const failed = decidingCase(report.cases);
  return paragraphs([
    [verdict[0]],
    chart,
    indented(table([row("● yours", attempt), row("○ reference", reference)])),
    growthConclusions(outcome).flatMap((text) => textLines(text, screen)),
    failed ? caseDetail(failed, screen) : [],
  ]);
}

/** One line, such as `n^2 (reference: n)`. */
export function growthSummary({ attempt, reference }: Growth): string {
  return `${attempt.name ?? "cannot tell"} (reference: ${reference.name ?? "cannot tell"})`;
}

/** For a status line. */
export function growthStatus({ timing, size }: GrowthProgress): string {
  const whose = timing === "attempt" ? "your attempt" : "the reference";
  return `timing ${whose} at n = ${withCommas(size)}`;
}

export function growthJson(outcome: Growth): Record<string, unknown> {
  const { report, attempt, reference, projectedMs } = outcome;
  const names = { growth: attempt.name, referenceGrowth: reference.name };
  return { ...reportJson(report), ...names, projectedMs, curves: { attempt, reference } };
}

export function growthMeasurements({ exponent, points, startUpMs }: Curve): string {
  const last = points.at(-1);
  return [
    exponent !== null && `slope ${exponent.toFixed(1)}`,
    last && `${duration(last.ms)} at n = ${withCommas(last.size)}`,
    startUpMs > 0 && `start-up ${duration(startUpMs)}`,
  ].filter(Boolean).join(" · ");
}

export function growthConclusions(
  { report, attempt, reference, topSize, projectedMs, isCustomary }: Growth,
): string[] {
  const said: string[] = [];
  if (!attempt.name) said.push(`The data cannot tell how your time grows: ${attempt.doubt}.`);
  if (!attempt.name && isCustomary) said.push("Add --hard to go past the customary limits.");
  if (!reference.name) said.push(`The reference's growth is unclear: ${reference.doubt}.`);
  if (attempt.name && decidingCase(report.cases)) {
    said.push("It fails a case, so its time is not compared with the reference's.");
  } else if (attempt.name && reference.name) {
    const gap = STEEPNESS[attempt.name] - STEEPNESS[reference.name];
    const how = gap > 0 ? "more steeply than" : gap < 0 ? "less steeply than" : "like";
    const caveat = NEAR_LINEAR.includes(attempt.name)
      ? " Timing cannot tell n from n log n for sure."
      : "";
    said.push(`Your time grows ${how} the reference's.${caveat}`);
  }
  if (attempt.name === "2^n") said.push("2^n stands for any curve that is steeper than n^4.");
  if (projectedMs !== null) {
    const time = duration(Number(projectedMs.toPrecision(2)));
    const limit = duration(report.timeLimitMs!);
    said.push(`At n = ${withCommas(topSize)} it would take about ${time}; the limit is ${limit}.`);
  } else if (attempt.stoppedAt) {
    said.push(`It did not finish at n = ${withCommas(attempt.stoppedAt)}.`);
  }
  return said;
}

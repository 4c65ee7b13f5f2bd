import { doesNotBuild } from "../../build/build_failure.ts";
import { type CaseResult, hasFailed, type Report, timeOf } from "../../engine/result.ts";
import { duration } from "../../support/units.ts";
import { answerPlaceOf, isPackage, judgeFile, type Subject } from "../subject.ts";
import { checkScore } from "./score.ts";

/** The share of the time limit that the reference may use. */
const TIME_SHARE = 0.5;
const SCORED_LIMIT_MS = 1000;

/**
 * The limit for a kata's own programs, where it is not an attempt's. A package's holds in every
 * language. A scored kata's solver takes all the time that it is given, so it is given little.
 */
export function verifyingLimit({ kata, code }: Subject): number | undefined {
  if (isPackage(kata)) return Math.ceil(kata.timeLimitMs * code.context.timeFactor);
  if (!kata.grader.scorer) return undefined;
  return Math.ceil(Math.min(kata.timeLimitMs, SCORED_LIMIT_MS) * code.context.timeFactor);
}

/** Returns the reference's results if it passes everything. */
export async function checkReference(subject: Subject): Promise<Report | undefined> {
  const { kata, findings, cases } = subject;
  const file = kata.files.solution;
  if (!file) return void findings.add("skipped", kata.folder, "it has no reference to run.");
  if (cases.length === 0) return void findings.add("skipped", file, "it has no case to run on.");
  const report = await judgeFile(subject, { file, timeLimitMs: verifyingLimit(subject) });
  if (report.buildMessage !== null) {
    const message = doesNotBuild(report.buildMessage);
    return void findings.add("problem", file, message);
  }
  // At a short limit, a valid answer is asked for, and not a punctual one.
  const failures = report.cases.filter((result) =>
    hasFailed(result) && !result.late && !result.partial
  );
  for (const result of failures) reportFailure(result, subject);
  if (failures.length > 0) return undefined;
  checkScore(report, { file, subject });
  if (!kata.grader.scorer && !isPackage(kata)) await requireTimeToSpare(report, subject);
  return report;
}

function reportFailure(result: CaseResult, { kata, findings, cases }: Subject): void {
  const { name, verdict, reason, evidence } = result;
  if (verdict === "JE") return findings.fault(kata.folder, reason!);
  const answer = answerPlaceOf(cases.find((each) => each.name === name)!);
  if (verdict === "WA" && answer && !kata.grader.scorer) {
    const message = `the reference disagrees (${reason}). Correct this answer, or the reference.`;
    return findings.add("problem", answer, message);
  }
  const remedy = verdict === "TLE" || verdict === "MLE"
    ? `Improve it, or raise the limit in ${isPackage(kata) ? "problem.yaml" : "kata.json"}.`
    : "Correct it.";
  const log = evidence?.stderr.trim().slice(0, 500) ?? "";
  const message = `it gets ${verdict} on ${name}: ${reason}. ${remedy}\n${log}`;
  findings.add("problem", kata.files.solution!, message.trim());
}

async function requireTimeToSpare(report: Report, subject: Subject): Promise<void> {
  const file = subject.kata.files.solution!;
  const limit = report.timeLimitMs!;
  const slowOnes = ({ cases }: Report): CaseResult[] =>
    cases.filter((result) => timeOf(result) > limit * TIME_SHARE);
  const suspects = new Set(slowOnes(report).map(({ name }) => name));
  if (suspects.size === 0) return;
  // Once more, one at a time, in case the machine was busy.
  const cases = subject.cases.filter(({ name }) => suspects.has(name));
  for (const result of slowOnes(await judgeFile(subject, { file, cases, jobs: 1 }))) {
    const message = `it takes ${duration(timeOf(result))} on ${result.name}, over half of the ` +
      `limit of ${duration(limit)}. Speed it up, shrink the case, or raise "timeLimitMs".`;
    subject.findings.add("problem", file, message);
  }
}

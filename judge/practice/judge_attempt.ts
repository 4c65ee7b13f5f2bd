import type * as Diagnose from "../coach/diagnose/diagnose.ts";
import { judgeCases, type JudgeOptions } from "../engine/judge_cases.ts";
import { type CaseResult, decidingCase, type Report, tally, timeOf } from "../engine/result.ts";
import type { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";
import { hasOnlySamples } from "../kata/only_samples.ts";
import { MAX_SOURCE_BYTES } from "../languages/plan.ts";
import { statOf } from "../support/files.ts";
import { counted } from "../support/text.ts";
import { bonusCases, waitingNote } from "../workspace/bonus_cases.ts";
import { failedTries, type NewRun, recordRun } from "../workspace/history.ts";
import { orWarn } from "../workspace/history_file.ts";
import { claimName } from "../workspace/own_name.ts";
import { isDue } from "../workspace/standings.ts";
import { type Terms, termsOf } from "../workspace/terms.ts";
import type * as BetterMethod from "./better_method.ts";
import { RoundFile } from "./round_file.ts";
import type * as Schedule from "./schedule.ts";

/** An accepted case that takes less, times its language's factor, is not worth timing a model on. */
const NOTICED_MS = 100;

export interface AttemptOptions extends JudgeOptions {
  cases: Case[];
  /** A practice round schedules its review itself, when it ends. */
  inRound?: boolean;
  /** Whether an accepted attempt is spared the comparison with a model's time. */
  untimed?: boolean;
  /** Whether it is somebody else's, and so gets a verdict alone: no coaching, and no record. */
  isMarked?: boolean;
}

export interface AttemptReport extends Report, Terms {
  /** What the verdict does not cover. These are among the `notes` too. */
  caveats: string[];
  /** The next review, where this run set it. */
  review?: Schedule.Scheduled;
  /** Why the run could not be recorded. The caller should show it. */
  warning?: string;
}

/**
 * Judges a user's attempt: the engine's verdict, with the coaching and the record that go with it.
 * The reference leaves no record, and nor does a run that is cancelled through `signal`.
 */
export async function judgeAttempt(trial: Trial, options: AttemptOptions): Promise<AttemptReport> {
  // Read now, since the user goes on editing while the cases run.
  const source = options.reference ? undefined : sourceOf(trial);
  const waiting = await bonusCases(options.cases, trial.code);
  const given = casesFor(trial, options.cases).filter((each) => !waiting.has(each));
  const all = await judgeCases(trial, { ...options, cases: given });
  const cases = given.filter((_, at) => !all.cases[at].isBonus);
  const results = all.cases.filter(({ isBonus }) => !isBonus);
  const judged = { ...all, ...all.verdict !== "CE" && tally(results), cases: results };
  const terms = termsOf(trial, given);
  const caveats = waiting.size > 0 ? [waitingNote(waiting)] : [];
  if (cases.length < given.length) {
    const count = given.length - cases.length;
    caveats.push(
      `Left out: ${counted(count, "case")} past the customary limits. Add --hard to run ${
        count > 1 ? "them" : "it"
      }.`,
    );
  }
  const deciding = decidingCase(results);
  if (deciding?.isPastBounds) {
    caveats.push(`${deciding.name} is past the call's limits, and so in the bonus tier.`);
  }
  if (terms.full && judged.verdict === "AC" && hasOnlySamples(trial.code.kata)) {
    const own = cases.some(({ group }) => group === "own") ? " and your own cases" : "";
    caveats.push(`Only the samples${own} ran: this problem has no other cases.`);
  }
  const report: AttemptReport = { ...judged, ...terms, caveats };
  if (caveats.length > 0) report.notes = [...judged.notes ?? [], ...caveats];
  if (report.verdict === "SKIP" || options.isMarked || options.signal?.aborted) return report;
  if (report.verdict !== "AC" && report.verdict !== "CE" && report.verdict !== "JE") {
    const { diagnose }: typeof Diagnose = await import(
      import.meta.resolve("../coach/diagnose/diagnose.ts")
    );
    const rerunnable = report.reference ? undefined : cases;
    report.diagnosis = await diagnose(report, { trial, cases: rerunnable });
  }
  if (report.reference) return report;
  if (report.verdict === "AC" && !options.untimed) {
    report.diagnosis = await adviceOnSpeed(report, { trial, cases, signal: options.signal });
  }
  report.review = await record({ ...runOf(report), source }, { trial, ...options })
    .catch(orWarn((warning) => report.warning = warning));
  return report;
}

async function adviceOnSpeed(
  report: Report,
  options: { trial: Trial; cases: Case[]; signal?: AbortSignal },
): Promise<string | null> {
  const { code: { kata: { grader }, context } } = options.trial;
  if (grader.scorer || !grader.assess || !report.language || report.total === 0) return null;
  const byTime = report.cases.toSorted((a, b) => timeOf(a) - timeOf(b));
  const [quickest, slowest] = [byTime[0], byTime.at(-1)!];
  // The wall clock counts other programs' time too.
  const factor = report.language.timeFactor * context.timeFactor * (slowest.cpuMs === null ? 3 : 1);
  if (timeOf(slowest) - timeOf(quickest) < NOTICED_MS * factor) return null;
  const { betterMethod }: typeof BetterMethod = await import(
    import.meta.resolve("./better_method.ts")
  );
  return await betterMethod(report, { ...options, quickest, slowest });
}

/** The group `customary` is for that call alone, unless nothing else was asked for. */
function casesFor({ plan }: Trial, cases: Case[]): Case[] {
  const others = cases.filter(({ group }) => group !== "customary");
  return plan.form?.isCustomary || others.length === 0 ? cases : others;
}

/** A script or the file behind `--run` is kept too, but not a binary. */
function sourceOf({ candidate: { file }, plan }: Trial): Uint8Array | undefined {
  if (plan.saved) return plan.saved;
  const info = file ? statOf(file) : undefined;
  if (!info?.isFile || info.size > MAX_SOURCE_BYTES) return undefined;
  const content = Deno.readFileSync(file!);
  return content.includes(0) ? undefined : content;
}

function runOf(report: AttemptReport): NewRun {
  const { kata, verdict, passed, total, full, candidate, score, diagnosis, cases } = report;
  const most = (figure: (result: CaseResult) => number | null): number | null =>
    cases.reduce((top, result) => Math.max(top, figure(result) ?? 0), 0) || null;
  return {
    kata,
    verdict,
    passed,
    total,
    full,
    candidate,
    score,
    diagnosis,
    language: report.language?.id ?? null,
    failedCase: verdict === "JE" ? null : decidingCase(cases)?.name ?? null,
    slowestMs: most(timeOf),
    memoryKb: most(({ memoryKb }) => memoryKb),
  };
}

/** A first solve counts as a review, and so does a new solution to a kata that is due. */
async function record(
  run: NewRun,
  { trial: { code: { kata, context } }, inRound }: { trial: Trial; inRound?: boolean },
): Promise<Schedule.Scheduled | undefined> {
  claimName(kata, context);
  // Asked first, since the page may end its round as soon as the solve is on record.
  inRound ||= new RoundFile(context).covers(kata.name);
  const { before, isNewSolution } = await recordRun(run, context);
  const awaitsReview = before.solvedAt === null || before.dueAt === null || isDue(before);
  if (!isNewSolution || !awaitsReview || inRound || kata.grader.scorer) return undefined;
  const { hints, peeked } = before;
  const outcome = { solved: true, tries: await failedTries(before, context) + 1, hints, peeked };
  const { scheduleReview }: typeof Schedule = await import(import.meta.resolve("./schedule.ts"));
  return await scheduleReview(kata, { outcome, context });
}

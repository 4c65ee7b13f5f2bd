import { resolve } from "node:path";
import { subjectOf } from "../engine/judge_cases.ts";
import { readAhead } from "../engine/case_data.ts";
import type { KataCode } from "../engine/kata_code.ts";
import type { CaseResult } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";
import { hasOnlySamples } from "../kata/only_samples.ts";
import {
  type AttemptOptions,
  type AttemptReport,
  judgeAttempt,
} from "../practice/judge_attempt.ts";
import { isExecutable } from "../process/which.ts";
import { EarlyFailure } from "../report/early_failure.ts";
import { reportJson } from "../report/json.ts";
import type * as Junit from "../report/junit.ts";
import { nextSteps } from "../report/next_steps.ts";
import { print, printJson } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { screenOf, verdictLines } from "../report/terminal.ts";
import { UserError } from "../support/errors.ts";
import { isFile } from "../support/files.ts";
import { shellWord } from "../support/shell_word.ts";
import { selectCases } from "../workspace/select_cases.ts";
import type * as Input from "./input_once.ts";
import { candidateOrReference, commandLine, type JudgeCall } from "./judging_flags.ts";
import type * as Scored from "./scored_run.ts";
import type * as Faults from "./show_fault.ts";

/** By then, a build is waiting for its compiler. */
const BUILDING_MS = 25;

interface OnceOptions extends Pick<AttemptOptions, "first" | "inRound" | "signal"> {
  call: JudgeCall;
  onBuilt?(trial: Trial): void;
  /** Called once the verdict is certain, even if `signal` then cancels the search for its line. */
  onVerdict?(report: AttemptReport): void;
  /** Gets results until the first failure is certain, which is then shown from here. */
  onResult?(result: CaseResult, progress: Progress): void;
}

interface Judged {
  report: AttemptReport;
  board?: Awaited<ReturnType<Scored.ScoredRun["board"]>>;
  opening?: string[];
  trial: Trial;
  cases: Case[];
}

/** Judges what the command line asks for, and shows the report unless `signal` cancels the run. */
export async function judgeOnce(code: KataCode, options: OnceOptions): Promise<AttemptReport> {
  const { call, signal } = options;
  const { flags, context } = call;
  if (flags.input !== undefined) {
    const { inputOnce }: typeof Input = await import(import.meta.resolve("./input_once.ts"));
    return await inputOnce(code, options);
  }
  await using held = new AsyncDisposableStack();
  const { report, board, opening, ...run } = await judgeWithProgress(code, { ...options, held });
  if (signal?.aborted) return report;
  if (!flags.json) {
    const screen = screenOf(context);
    const rerun = (name: string): string => commandLine(call, ["--case", name]);
    const hasEditorial = code.kata.files.editorial !== undefined;
    const onlySamples = hasOnlySamples(code.kata);
    const runAll = commandLine(call, [...choiceWords(call), "--all-cases"]);
    const shown = { everyCase: flags.verbose, uncut: isUncut(call), runAll, opening };
    const overview = board?.lines(screen);
    const steps = flags.case && !report.reference
      ? []
      : nextSteps(report, { ...screen, query: call.args[0], hasEditorial, onlySamples });
    print(...verdictLines(report, { ...screen, ...shown, overview, rerun }), ...steps);
  }
  options.onVerdict?.(report);
  if (report.verdict !== "AC" && report.language?.abilities?.checking) {
    const { showFault }: typeof Faults = await import(import.meta.resolve("./show_fault.ts"));
    await showFault(report, { ...run, signal, json: flags.json });
  }
  if (flags.json) printJson(board?.json ?? reportJson(report));
  if (flags.junit) {
    const { writeJunit }: typeof Junit = await import(import.meta.resolve("../report/junit.ts"));
    writeJunit(resolve(context.cwd, flags.junit), [report]);
  }
  return report;
}

function isUncut({ flags }: JudgeCall): boolean {
  return flags.verbose || flags.case !== undefined;
}

/** The flags that chose this run's cases. */
function choiceWords({ flags: { case: names = [], hard } }: JudgeCall): string[] {
  return [...names.flatMap((name) => ["--case", name]), ...hard ? ["--hard"] : []];
}

function isAnswerFile(path: string): boolean {
  return /\.(out|ans|txt)$/i.test(path) && isFile(path) && !isExecutable(path);
}

async function judgeWithProgress(
  code: KataCode,
  { call, onBuilt, onResult, onVerdict: _, held, ...options }: OnceOptions & {
    held: AsyncDisposableStack;
  },
): Promise<Judged> {
  const { kata, context } = code;
  const { case: only, cases: folder, hard, jobs, "fail-fast": failFast } = call.flags;
  const cases = selectCases(kata, { context, only, folder, hard });
  const { candidate, reference } = candidateOrReference(kata, call);
  if (kata.grader.scorer && !candidate.command && isAnswerFile(candidate.file ?? "")) {
    const score = `${context.invocation} score ${call.args.map(shellWord).join(" ")}`;
    throw new UserError(`${candidate.file} looks like an answer, not a solver. Score it: ${score}`);
  }

  using progress = new Progress("building");
  const reading = setTimeout(() => readAhead(cases, code), BUILDING_MS);
  const trial = held.use(
    await Trial.open(code, { ...candidate, signal: options.signal })
      .finally(() => clearTimeout(reading)),
  );
  onBuilt?.(trial);
  const scored: typeof Scored | undefined = kata.grader.scorer
    ? await import(import.meta.resolve("./scored_run.ts"))
    : undefined;
  const scoring = scored &&
    new scored.ScoredRun(trial, { progress, reference, command: commandLine(call) });
  const { json, junit, "all-cases": allCases } = call.flags;
  const shown = { ...screenOf(context), uncut: isUncut(call), subject: subjectOf(trial) };
  using early = new EarlyFailure(progress, shown);
  progress.count(cases.length);
  const report = await judgeAttempt(trial, {
    cases,
    reference,
    jobs,
    failFast,
    skipAfterTimeOuts: !allCases && !json && !junit,
    ...options,
    alwaysEvidence: cases.length === 1 && !scoring,
    ...scoring?.listeners,
    onResult(result) {
      scoring?.finished(result);
      progress.count(cases.length, result);
      if (!early.isKnown) onResult?.(result, progress);
    },
    onFirstFailure: json || scoring || cases.length === 1
      ? undefined
      : (result) => early.show(result),
  });
  return {
    report,
    board: await scoring?.board(report, cases),
    opening: early.opening,
    trial,
    cases,
  };
}

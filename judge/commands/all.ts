import { basename, resolve } from "node:path";
import { bareReport } from "../cli/bare_report.ts";
import type * as Marking from "../cli/by_person.ts";
import { defineCommand, JSON_FLAG, SANDBOX_FLAG } from "../cli/command.ts";
import { JOBS_FLAG } from "../cli/judging_flags.ts";
import { forBatchOf, openBuildSession } from "../cli/open_build_session.ts";
import { ScoredRun } from "../cli/scored_run.ts";
import { KataCode } from "../engine/kata_code.ts";
import { bareResult, exitStatusOf, type Report } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import { EXAMPLE_EXTENSION } from "../languages/built_in.ts";
import { judgeAttempt } from "../practice/judge_attempt.ts";
import { type Attempt, matchAttempts } from "../practice/match_attempts.ts";
import { attemptLine, leftOutLines, summaryLines, tellGithub } from "../report/attempts.ts";
import { reportJson } from "../report/json.ts";
import { writeJunit } from "../report/junit.ts";
import { print, printJson } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { screenOf } from "../report/terminal.ts";
import { warner } from "../report/warner.ts";
import { type Context, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { isFolder } from "../support/files.ts";
import { shellWord } from "../support/shell_word.ts";
import { loadKataToJudge } from "../workspace/load_to_judge.ts";
import { selectCases } from "../workspace/select_cases.ts";

interface Options {
  context: Context;
  /** What the progress line says meanwhile. */
  status: string;
  hard?: boolean;
  jobs?: number;
  "fail-fast"?: boolean;
}

const CLASS_FLAGS = {
  kata: { value: "KATA", repeats: true, help: "with --by-person: only this kata; may be repeated" },
  csv: { value: "FILE", help: "with --by-person: write the table for a spreadsheet too" },
  "all-cases": { help: "with --by-person: run every case, also after two time-outs" },
} as const;

export const command = defineCommand({
  usage: "all [DIR]",
  about: "Judges every file in DIR, or in the workspace, that matches a kata.\n" +
    "With --by-person, marks a class: see docs/teaching.md.",
  flags: {
    recursive: { short: "r", help: "look in the folders below too" },
    "by-person": { help: "a table of people by katas, from a folder each or NAME_KATA files" },
    ...CLASS_FLAGS,
    hard: { help: "run the bonus tiers too" },
    "fail-fast": { help: "stop each attempt at its first failing case" },
    ...JOBS_FLAG,
    ...SANDBOX_FLAG,
    junit: { value: "FILE", help: "write a JUnit XML report too" },
    ...JSON_FLAG,
  },
  async run({ args: [typed], flags, context }) {
    const folder = resolve(context.cwd, typed ?? context.workspace);
    if (typed !== undefined && !isFolder(folder)) {
      throw new UserError(`${typed} is not a folder. Name the folder that holds your attempts.`);
    }
    if (flags["by-person"]) {
      if (typed === undefined) throw new UserError("DIR is missing. Name the class's folder.");
      const { byPerson }: typeof Marking = await import(import.meta.resolve("../cli/by_person.ts"));
      return await byPerson(folder, { flags, context });
    }
    const misplaced = ["kata", "csv"].find((name) => name in flags);
    if (misplaced) throw new UserError(`--${misplaced} goes with --by-person. Add that.`);
    const warn = warner(context);
    const { recursive } = flags;
    const matches = matchAttempts(folder, { recursive, context });
    const { attempts, strays, ambiguous } = matches;
    const shown = ({ file }: { file: string }): string => shownPath(file, context);
    const leftOut = leftOutLines(matches, { recursive, context });
    if (!recursive || attempts.length === 0) leftOut.splice(0).forEach(warn);
    if (attempts.length === 0) {
      const deeper = recursive ? "" : " To look in its folders too, add --recursive.";
      throw new UserError(
        `${folder} has no attempts. Name each after its kata, as in beam.${EXAMPLE_EXTENSION}.${deeper}`,
      );
    }

    await using _builds = openBuildSession({ flags, context }, forBatchOf(attempts.length));
    const screen = screenOf(context);
    const nameWidth = attempts.reduce((most, each) => Math.max(most, shown(each).length), 0);
    const reports: (Report & { warning?: string })[] = [];
    for (const [index, attempt] of attempts.entries()) {
      const status = `${index + 1}/${attempts.length} ${basename(attempt.file)}`;
      const report = await judgeOne(attempt, { ...flags, context, status })
        .catch((error) => unjudged(attempt, { error, context }));
      context.signal.throwIfAborted();
      reports.push(report);
      if (!flags.json) print(attemptLine(report, { ...screen, nameWidth }));
    }

    if (flags.junit) writeJunit(resolve(context.cwd, flags.junit), reports);
    if (flags.json) {
      const unmatched = [...strays, ...ambiguous].map(shown);
      printJson({ reports: reports.map(reportJson), unmatched });
    } else print("", ...summaryLines(reports, screen));
    leftOut.forEach(warn);
    for (const { warning } of reports) if (warning) warn(warning);
    tellGithub(reports, context);
    return Math.max(...reports.map(exitStatusOf));
  },
});

async function judgeOne({ file, kataFolder }: Attempt, options: Options): Promise<Report> {
  const { context, status, hard, jobs } = options;
  using progress = new Progress(status);
  const kata = await loadKataToJudge(kataFolder, context);
  const cases = selectCases(kata, { context, hard });
  await using code = new KataCode(kata, context);
  await using trial = await Trial.open(code, { file });
  const command = `${context.invocation} ${kata.name} ${shellWord(shownPath(file, context))}`;
  const scoring = kata.grader.scorer && new ScoredRun(trial, { progress, command });
  const onAnswer = scoring?.listeners.onAnswer;
  const failFast = options["fail-fast"];
  return await judgeAttempt(trial, { cases, jobs, failFast, onAnswer, untimed: true });
}

/** A broken kata or a missing compiler must not hide the other attempts' verdicts. */
function unjudged(
  { file, kataFolder }: Attempt,
  { error, context }: { error: unknown; context: Context },
): Report {
  if (!(error instanceof UserError)) throw error;
  const cases = [{ ...bareResult({ name: "setup", group: "" }, "JE"), reason: error.message }];
  return bareReport(cases, { kata: basename(kataFolder), candidate: shownPath(file, context) });
}

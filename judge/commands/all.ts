import { basename, resolve } from "node:path";
import { bareReport } from "../cli/bare_report.ts";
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
import { attemptLines, tellGithub } from "../report/attempts.ts";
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
  progress: Progress;
  hard?: boolean;
  jobs?: number;
  "fail-fast"?: boolean;
}

export const command = defineCommand({
  usage: "all [DIR]",
  about: "Judges every file in DIR, or in the workspace, that is named after a kata.",
  flags: {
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
    const warn = warner(context);
    const { attempts, strays } = matchAttempts(folder, context);
    for (const { file, meant } of strays) {
      const guess = meant ? ` Did you mean "${meant}"?` : "";
      warn(`${shownPath(file, context)} is named after no kata, and is not judged.${guess}`);
    }
    if (attempts.length === 0) {
      throw new UserError(
        `${folder} has no attempts. Name each after its kata, as in beam.${EXAMPLE_EXTENSION}.`,
      );
    }

    await using _builds = openBuildSession({ flags, context }, forBatchOf(attempts.length));
    const reports: (Report & { warning?: string })[] = [];
    for (const [index, attempt] of attempts.entries()) {
      using progress = new Progress(`${index + 1}/${attempts.length} ${basename(attempt.file)}`);
      const judging = judgeOne(attempt, { ...flags, context, progress });
      reports.push(await judging.catch((error) => unjudged(attempt, { error, context })));
      context.signal.throwIfAborted();
    }

    if (flags.junit) writeJunit(resolve(context.cwd, flags.junit), reports);
    const unmatched = strays.map(({ file }) => shownPath(file, context));
    if (flags.json) printJson({ reports: reports.map(reportJson), unmatched });
    else print(...attemptLines(reports, screenOf(context)));
    for (const { warning } of reports) if (warning) warn(warning);
    tellGithub(reports, context);
    return Math.max(...reports.map(exitStatusOf));
  },
});

async function judgeOne({ file, kataFolder }: Attempt, options: Options): Promise<Report> {
  const { context, progress, hard, jobs } = options;
  const kata = await loadKataToJudge(kataFolder, context);
  const cases = selectCases(kata, { context, hard });
  await using code = new KataCode(kata, context);
  await using trial = await Trial.open(code, { file });
  const command = `${context.invocation} ${kata.name} ${shellWord(shownPath(file, context))}`;
  const scoring = kata.grader.scorer && new ScoredRun(trial, { progress, command });
  const onAnswer = scoring?.listeners.onAnswer;
  return await judgeAttempt(trial, { cases, jobs, failFast: options["fail-fast"], onAnswer });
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

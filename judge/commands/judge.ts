import { harmless } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { print, printJson } from "../cli/output.ts";
import { KataCode } from "../engine/kata_code.ts";
import { exitStatusOf } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import { UnknownKata } from "../kata/collection.ts";
import { isScored, type Kata } from "../kata/kata.ts";
import { loadKata } from "../kata/load.ts";
import { selectCases } from "../kata/select_cases.ts";
import { judgeAttempt } from "../practice/judge_attempt.ts";
import { reportJson } from "../report/json.ts";
import { Progress } from "../report/progress.ts";
import { screenOf, verdictLines } from "../report/terminal.ts";
import { type Context, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { shellWord } from "../support/shell_word.ts";
import { closest } from "../support/suggest.ts";
import { COMMANDS } from "./index.ts";
import { CANDIDATE_FLAGS, candidateOf, commandLine, JOBS_FLAG } from "./judging_flags.ts";

export const command = defineCommand({
  usage: "KATA [FILE] [-- ARGUMENT...]",
  about: "Judges FILE, else your newest attempt at KATA, else the kata's reference.",
  flags: {
    case: { value: "NAME", repeats: true, help: "run only this case or group; may be repeated" },
    cases: { value: "DIR", help: "run the .in and .out files in DIR, not the kata's" },
    hard: { help: "run the bonus tier too" },
    "fail-fast": { help: "stop at the first failing case" },
    ...JOBS_FLAG,
    ...CANDIDATE_FLAGS,
    verbose: { short: "v", help: "show every case's time and memory" },
    ...JSON_FLAG,
  },
  async run(call) {
    const { args, flags, context } = call;
    const kata = await loadKataOrSuggest(args[0], context);
    const cases = selectCases(kata, {
      context,
      only: flags.case,
      folder: flags.cases,
      hard: flags.hard,
    });
    const candidate = candidateOf(kata, call);
    const reference = !candidate.file && !candidate.command;
    if (reference) candidate.file = kata.files.solution;
    const folder = flags.cases ? ["--cases", flags.cases] : [];
    const rerun = (name: string): string => commandLine(call, [...folder, "--case", name]);

    await using code = new KataCode(kata, context);
    const { report, scoring } = await (async () => {
      using progress = new Progress("building");
      await using trial = await Trial.open(code, candidate);
      const scoring = isScored(kata)
        ? new (await import("./scored_run.ts")).ScoredRun(trial, {
          progress,
          reference,
          command: commandLine(call),
        })
        : undefined;
      progress.count(cases.length);
      const report = await judgeAttempt(trial, {
        cases,
        reference,
        jobs: flags.jobs,
        failFast: flags["fail-fast"],
        alwaysEvidence: cases.length === 1 && !scoring,
        ...scoring?.listeners,
        onResult(result) {
          scoring?.finished(result);
          progress.count(cases.length, result);
        },
      });
      return { report, scoring };
    })();

    const screen = screenOf(context);
    const board = await scoring?.board(report, cases);
    if (flags.json) printJson(board?.json ?? reportJson(report));
    else {
      const overview = board?.lines(screen);
      print(...verdictLines(report, { ...screen, everyCase: flags.verbose, overview, rerun }));
      if (reference) print("", ...howToStart(args[0], { kata, context }));
    }
    // A reference that fails is a broken kata, unless the user has changed the terms.
    const isOwnTerms = !flags.cases && !flags.mode && !candidate.timeLimitMs &&
      !candidate.memoryLimitMb &&
      !cases.some(({ group }) => group === "own");
    return reference && isOwnTerms && report.verdict !== "AC" ? 2 : exitStatusOf(report);
  },
});

async function loadKataOrSuggest(query: string, context: Context): Promise<Kata> {
  try {
    return await loadKata(query, context);
  } catch (error) {
    const meant = error instanceof UnknownKata &&
      closest(query, [...Object.keys(COMMANDS), "help"]);
    if (!meant) throw error;
    throw new UserError(`There is no kata or command called "${query}". Did you mean "${meant}"?`);
  }
}

function howToStart(query: string, { kata, context }: { kata: Kata; context: Context }): string[] {
  const { paint } = screenOf(context);
  const suggest = (verb: string, rest = ""): string =>
    paint("cyan", harmless(`${context.invocation} ${verb} ${shellWord(query)}${rest}`));
  const attempt = harmless(`${shownPath(context.workspace, context)}/${kata.name}.*`);
  return [
    `  You have no attempt yet (${attempt}), so this was the reference solution.`,
    `  Read the puzzle:  ${suggest("show")}`,
    `  Start your own:   ${suggest("start", " --lang py")}`,
  ];
}

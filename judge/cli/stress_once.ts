import { stress } from "../coach/stress/stress.ts";
import { exitStatusOf } from "../engine/result.ts";
import { print, printJson } from "../report/output.ts";
import { stressJson, stressLines, stressStatus } from "../report/stress.ts";
import { screenOf } from "../report/terminal.ts";
import { shownPath } from "../support/context.ts";
import { BUDGET, coachAttempt, GENERATOR_FLAGS } from "./coached_attempt.ts";
import { type Call, JSON_FLAG } from "./command.ts";
import { CANDIDATE_FLAGS, commandLine, GRADING_FLAGS, JOBS_FLAG } from "./judging_flags.ts";

const SIZE = { value: "N", range: [1, 2 ** 31 - 1] } as const;

export const STRESS_FLAGS = {
  brute: { value: "FILE", help: "take the right answers from this program" },
  generator: { value: "FILE", help: "make inputs with this program, run as FILE SEED SIZE" },
  validator: { value: "FILE", help: "shrink with this program, which accepts by status 0 or 42" },
  ...GRADING_FLAGS,
  budget: { ...BUDGET, help: "how long to search; 10 by default" },
  "min-size": { ...SIZE, help: "the smallest size to ask the generator for" },
  "max-size": { ...SIZE, help: "the largest; 1000 by default for your own generator" },
  ...GENERATOR_FLAGS,
  ...JOBS_FLAG,
  ...CANDIDATE_FLAGS,
  ...JSON_FLAG,
} as const;

/** Stresses what the command line names, shows the outcome, and returns the exit status. */
export async function stressOnce(call: Call<typeof STRESS_FLAGS>): Promise<number> {
  const { flags, context } = call;
  const { jobs, "min-size": minSize, "max-size": maxSize } = flags;
  const { outcome, kata, args } = await coachAttempt(call, {
    coach: async (trial, options) => ({
      outcome: await stress(trial, { ...options, jobs, minSize, maxSize }),
      kata: trial.code.kata,
      args: options.args,
    }),
    statusOf: stressStatus,
  });
  // Its counterexamples make a plain folder of cases.
  const named = kata.isBare ? args.with(0, shownPath(kata.folder, context)) : args;
  const suggest = (name: string | undefined, extra: string[]): string =>
    commandLine({
      ...call,
      args: name ? [name, ...named] : named,
      flags: name === "debug" ? { mode: flags.mode, run: flags.run } : flags,
    }, name === "growth" && flags.hard ? ["--hard"] : extra);
  if (flags.json) printJson(stressJson(outcome));
  else print(...stressLines(outcome, { ...screenOf(context), kata, suggest }));
  return exitStatusOf(outcome.report);
}

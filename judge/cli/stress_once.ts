import { stress } from "../coach/stress/stress.ts";
import { exitStatusOf } from "../engine/result.ts";
import { print, printJson } from "../report/output.ts";
import { stressJson, stressLines, stressStatus } from "../report/stress.ts";
import { screenOf } from "../report/terminal.ts";
import { BUDGET, coachAttempt, GENERATOR_FLAGS } from "./coached_attempt.ts";
import { type Call, JSON_FLAG } from "./command.ts";
import { CANDIDATE_FLAGS, commandLine, JOBS_FLAG } from "./judging_flags.ts";

export const STRESS_FLAGS = {
  budget: { ...BUDGET, help: "how long to search; 10 by default" },
  ...GENERATOR_FLAGS,
  ...JOBS_FLAG,
  ...CANDIDATE_FLAGS,
  ...JSON_FLAG,
} as const;

/** Stresses what the command line names, shows the outcome, and returns the exit status. */
export async function stressOnce(call: Call<typeof STRESS_FLAGS>): Promise<number> {
  const { args, flags, context } = call;
  const outcome = await coachAttempt(call, {
    coach: (trial, options) => stress(trial, { ...options, jobs: flags.jobs }),
    statusOf: stressStatus,
  });
  const suggest = (name: string, extra: string[]): string =>
    commandLine({
      ...call,
      args: [name, ...args],
      flags: name === "debug" ? { mode: flags.mode, run: flags.run } : flags,
    }, name === "growth" && flags.hard ? ["--hard"] : extra);
  if (flags.json) printJson(stressJson(outcome));
  else print(...stressLines(outcome, { ...screenOf(context), suggest }));
  return exitStatusOf(outcome.report);
}

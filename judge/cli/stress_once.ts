import { textCase } from "../coach/generated_inputs.ts";
import { type Stress, stress } from "../coach/stress/stress.ts";
import { exitStatusOf } from "../engine/result.ts";
import type { Trial } from "../engine/trial.ts";
import { print, printJson } from "../report/output.ts";
import { stressJson, stressLines, stressStatus } from "../report/stress.ts";
import { screenOf } from "../report/terminal.ts";
import { shownPath } from "../support/context.ts";
import { BUDGET, coachAttempt, GENERATOR_FLAGS } from "./coached_attempt.ts";
import { type Call, JSON_FLAG } from "./command.ts";
import { CANDIDATE_FLAGS, commandLine, GRADING_FLAGS, JOBS_FLAG } from "./judging_flags.ts";
import type * as Faults from "./show_fault.ts";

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
  const { jobs, "min-size": minSize, "max-size": maxSize } = call.flags;
  const { report } = await coachAttempt(call, {
    coach: (trial, options) => stress(trial, { ...options, jobs, minSize, maxSize }),
    show: (outcome: Stress, { trial, args }) => show(outcome, { trial, call: { ...call, args } }),
    statusOf: stressStatus,
  });
  return exitStatusOf(report);
}

async function show(
  outcome: Stress,
  { trial, call }: { trial: Trial; call: Call<typeof STRESS_FLAGS> },
): Promise<void> {
  const { args, flags, context } = call;
  const { report, counterexample } = outcome;
  const { kata } = trial.code;
  // Its counterexamples make a plain folder of cases.
  const named = kata.isBare ? args.with(0, shownPath(kata.folder, context)) : args;
  const suggest = (name: string | undefined, extra: string[]): string =>
    commandLine({
      ...call,
      args: name ? [name, ...named] : named,
      flags: name === "debug" ? { mode: flags.mode, run: flags.run } : flags,
    }, name === "growth" && flags.hard ? ["--hard"] : extra);
  if (!flags.json) print(...stressLines(outcome, { ...screenOf(context), kata, suggest }));
  if (counterexample && report.language?.abilities?.checking) {
    const { showFault }: typeof Faults = await import(import.meta.resolve("./show_fault.ts"));
    const cases = [textCase(counterexample.name, counterexample)];
    await showFault(report, { trial, cases, json: flags.json });
  }
  if (flags.json) printJson(stressJson(outcome));
}

import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { print, printJson } from "../report/output.ts";
import { exitStatusOf } from "../engine/result.ts";
import { stress } from "../coach/stress/stress.ts";
import { stressJson, stressLines, stressStatus } from "../report/stress.ts";
import { screenOf } from "../report/terminal.ts";
import { BUDGET, GENERATOR_FLAGS, withTrial } from "../cli/coached_attempt.ts";
import { CANDIDATE_FLAGS, commandLine, JOBS_FLAG } from "../cli/judging_flags.ts";

export const command = defineCommand({
  usage: "stress KATA [FILE] [-- ARGUMENT...]",
  about: "Runs random cases until your attempt fails, shrinks that input, and saves it as a case.",
  flags: {
    budget: { ...BUDGET, help: "how long to search; 10 by default" },
    ...GENERATOR_FLAGS,
    ...JOBS_FLAG,
    ...CANDIDATE_FLAGS,
    ...JSON_FLAG,
  },
  async run(call) {
    const { args, flags, context } = call;
    const outcome = await withTrial(call, (trial, progress) =>
      stress(trial, {
        budgetMs: flags.budget && flags.budget * 1000,
        seed: flags.seed,
        hard: flags.hard,
        jobs: flags.jobs,
        onProgress: (state) => progress.status = stressStatus(state),
      }));
    const suggest = (name: string, extra: string[]): string =>
      commandLine({
        ...call,
        args: [name, ...args],
        flags: name === "debug" ? definedOnly({ mode: flags.mode, run: flags.run }) : flags,
      }, name === "growth" && flags.hard ? ["--hard"] : extra);
    if (flags.json) printJson(stressJson(outcome));
    else print(...stressLines(outcome, { ...screenOf(context), suggest }));
    return exitStatusOf(outcome.report);
  },
});

function definedOnly<T extends object>(flags: T): Partial<T> {
  const entries = Object.entries(flags).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<T>;
}

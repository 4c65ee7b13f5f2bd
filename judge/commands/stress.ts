import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { print, printJson } from "../cli/output.ts";
import { KataCode } from "../engine/kata_code.ts";
import { exitStatusOf } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import { loadKata } from "../kata/load.ts";
import { tierOf } from "../practice/generated_inputs.ts";
import { stress } from "../practice/stress.ts";
import { Progress } from "../report/progress.ts";
import { stressJson, stressLines, stressStatus } from "../report/stress.ts";
import { screenOf } from "../report/terminal.ts";
import { attemptOf, BUDGET, GENERATOR_FLAGS } from "./coached_attempt.ts";
import { CANDIDATE_FLAGS, commandLine, JOBS_FLAG } from "./judging_flags.ts";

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
    const kata = await loadKata(args[0], context);
    // A kata that cannot be used is refused before the user is sent to write an attempt.
    tierOf(kata, flags.hard ?? false);
    const candidate = attemptOf(kata, call);
    await using code = new KataCode(kata, context);
    const outcome = await (async () => {
      using progress = new Progress("building");
      await using trial = await Trial.open(code, candidate);
      return await stress(trial, {
        budgetMs: flags.budget && flags.budget * 1000,
        seed: flags.seed,
        hard: flags.hard,
        jobs: flags.jobs,
        onProgress: (state) => progress.status = stressStatus(state),
      });
    })();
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

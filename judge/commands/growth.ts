import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { print, printJson } from "../cli/output.ts";
import { KataCode } from "../engine/kata_code.ts";
import { exitStatusOf } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import { loadKata } from "../kata/load.ts";
import { tierOf } from "../practice/generated_inputs.ts";
import { growth } from "../practice/growth.ts";
import { growthJson, growthLines, growthStatus } from "../report/growth.ts";
import { Progress } from "../report/progress.ts";
import { screenOf } from "../report/terminal.ts";
import { attemptOf, BUDGET, GENERATOR_FLAGS } from "./coached_attempt.ts";
import { CANDIDATE_FLAGS } from "./judging_flags.ts";

export const command = defineCommand({
  usage: "growth KATA [FILE] [-- ARGUMENT...]",
  about: "Times your attempt on growing inputs, and names its growth beside the reference's.",
  flags: {
    budget: { ...BUDGET, help: "how long to go on repeating runs; 10 by default" },
    ...GENERATOR_FLAGS,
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
      return await growth(trial, {
        budgetMs: flags.budget && flags.budget * 1000,
        seed: flags.seed,
        hard: flags.hard,
        onProgress: (state) => progress.status = growthStatus(state),
      });
    })();
    if (flags.json) printJson(growthJson(outcome));
    else print(...growthLines(outcome, screenOf(context)));
    return exitStatusOf(outcome.report);
  },
});

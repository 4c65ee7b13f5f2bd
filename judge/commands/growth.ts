import { BUDGET, coachAttempt, GENERATOR_FLAGS } from "../cli/coached_attempt.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { CANDIDATE_FLAGS } from "../cli/judging_flags.ts";
import { growth } from "../coach/growth/growth.ts";
import { exitStatusOf } from "../engine/result.ts";
import { growthJson, growthLines, growthStatus } from "../report/growth.ts";
import { print, printJson } from "../report/output.ts";
import { screenOf } from "../report/terminal.ts";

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
    const outcome = await coachAttempt(call, { coach: growth, statusOf: growthStatus });
    if (call.flags.json) printJson(growthJson(outcome));
    else print(...growthLines(outcome, screenOf(call.context)));
    return exitStatusOf(outcome.report);
  },
});

import { defineCommand } from "../cli/command.ts";
import { STRESS_FLAGS, stressOnce } from "../cli/stress_once.ts";

export const command = defineCommand({
  usage: "stress KATA [FILE] [-- ARGUMENT...]",
  about:
    "Runs random cases until your attempt fails, shrinks that input, and saves it as a case.\n" +
    "With no kata: stress FILE --brute FILE --generator FILE [--validator FILE].",
  flags: STRESS_FLAGS,
  run: stressOnce,
});

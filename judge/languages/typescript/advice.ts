import type { Advice } from "../language.ts";

const OWN_FLAGS = `To choose Deno's flags yourself, use --run "deno run -A FILE".`;

export const advice: Advice = {
  onCrash: [
    [
      /NotCapable.*"\/dev\/stdout"/,
      "Deno does not open /dev/stdout. Print with console.log, or write to process.stdout.",
    ],
    [
      /NotCapable: Requires (read|write) access/,
      `Attempts get no $1 access beyond their own and their scratch folder. ${OWN_FLAGS}`,
    ],
    [/NotCapable: Requires (\w+) access/, `Attempts get no $1 access. ${OWN_FLAGS}`],
  ],
  overflow: /Maximum call stack/,
  wasProgram: /solution is not a function/,
};

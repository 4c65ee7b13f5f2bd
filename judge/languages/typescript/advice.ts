import type { Advice, Tip } from "../language.ts";
import { STRUCTURE } from "./libraries.ts";

const OWN_FLAGS = `To choose Deno's flags yourself, use --run "deno run -A FILE".`;
const NEEDLESS_IMPORT: Tip = [
  /Import "(lodash|@datastructures-js\/[\w-]+)" not a dependency/,
  "A call can use $1 without importing it: remove that line.",
];

export const advice: Advice = {
  onBuild: [NEEDLESS_IMPORT],
  crashTrace: /^error: Uncaught (?:\(in promise\) )?(.*)/,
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
    [
      new RegExp(`ReferenceError: (_|${STRUCTURE.source}) is not defined`),
      "Only calls are given $1, which is downloaded from npm on first use. If this is a call, " +
      "connect to the network once and run it again.",
    ],
  ],
  overflow: /Maximum call stack/,
  wasProgram: /solution is not a function/,
};

import { codeOnly } from "../common/code_only.ts";
import type { Advice } from "../language.ts";
import { SYNTAX } from "./syntax.ts";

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
  habit({ text, hasNodes, output }) {
    const code = codeOnly(text, SYNTAX);
    const missesVal = (/\.val\b/.test(code) && /\b(object|NaN)\b/.test(output ?? "")) ||
      (/(?<!this)\.val\b/.test(code) && !/\.value\b/.test(code));
    if (hasNodes && missesVal) {
      return "A node's field is called value here, not val. ListNode and TreeNode are defined for you.";
    }
  },
};

import { codeOnly, opensStdin, timesNamed } from "../common/code_only.ts";
import type { Calls } from "../language.ts";
import { SYNTAX } from "./syntax.ts";

const DEFINED = /^(def\s+solution\s*\(|solution\s*[:=])/m;
const PASSED_ON = /^from\s.*\bimport\b.*\bsolution *(,|\)|$)/m;
const READING = /\b(__)?stdin(__)?\b|\b(raw_)?input\s*\(|\b(open|read)\s*\(\s*0\b/;

export const calls: Calls = {
  definesSolution(text) {
    const code = codeOnly(text, SYNTAX);
    // A file that goes on to use what it has imported is a program.
    return DEFINED.test(code) || (PASSED_ON.test(code) && timesNamed("solution", code) === 1);
  },
  namesSolutionOnce: (text) => timesNamed("solution", codeOnly(text, SYNTAX)) === 1,
  readsInput: (text) => READING.test(codeOnly(text, SYNTAX)) || opensStdin(text, SYNTAX),
  wideIntegers: true,
};

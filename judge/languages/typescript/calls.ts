import { codeOnly, opensStdin, timesNamed, topLevel } from "../common/code_only.ts";
import type { Calls } from "../language.ts";
import { SYNTAX } from "./syntax.ts";

const DEFINED =
  /\b(function\s*\*?|const|let|var)\s*\bsolution(?![\w$])|(?<![\w$.])solution\s*=\s*(async\b|function\b|(\([^()]*\)|[\w$]+)\s*=>)/;
const EXPORTED =
  /\bexport\s*\{[^}]*\bsolution\s*[,}]|\bexports(\.solution\s*=|\s*=\s*\{[^}]*\bsolution\b)/;
const PASSED_ON = /^import\b[^;"]*\bsolution\b|^(const|let|var)\b[^;{}]*,\s*solution\s*=/m;
const READING = /\bstdin\b|\bread(File)?(Sync)?\s*\(\s*0\b|\bprompt\s*\(|=\s*prompt\s*[;,\n]/;

export const calls: Calls = {
  definesSolution(text) {
    const code = codeOnly(text, SYNTAX);
    if (DEFINED.test(topLevel(code)) || EXPORTED.test(code)) return true;
    // A file that goes on to use what it has imported is a program.
    return PASSED_ON.test(code) && timesNamed("solution", code) === 1;
  },
  namesSolutionOnce: (text) => timesNamed("solution", codeOnly(text, SYNTAX)) === 1,
  readsInput: (text) => READING.test(codeOnly(text, SYNTAX)) || opensStdin(text, SYNTAX),
};

import { SYNTAX } from "../c/syntax.ts";
import { withoutGlue } from "../c/without_glue.ts";
import { codeOnly, timesNamed } from "../common/code_only.ts";
import type { Advice } from "../language.ts";

export const advice: Advice = {
  tidied: withoutGlue,
  onBuild: [
    [/the judge cannot make this call/, "Write it with the types that `start` gives it."],
    [
      /undefined reference to .main'|undefined symbol: _?main|"_main", referenced/,
      "Add a main function that reads standard input and prints the answer. A function is called only if the kata has a signature and the file reads no input.",
    ],
    [
      /uthash\.h(: No such file|' file not found)/,
      "Install uthash: sudo apt install uthash-dev (macOS: brew install uthash), or put uthash.h beside your file.",
    ],
    [
      /fatal error: '?([^\s':]*(?:debug|dbg)[^\s':]*)(?:: No such file|' file not found)/i,
      "Put $1 beside your file, or add its folder to CPATH. It is needed even under #ifdef LOCAL with --sanitize, which defines that.",
    ],
    [
      /reference to .(\w+). is ambiguous/,
      "The standard library has a name $1 too. Rename yours, or write :: before it.",
    ],
  ],
  onCrash: [[
    /^(\w+) ended without a return$/m,
    "$1 has a path that returns nothing. End it with a return.",
  ]],
  reading: /\b(scanf|getchar|cin|stdin)\b/,
  habit({ text, verdict, reason, output, isStrict }) {
    if (
      isStrict &&
      /^\s*#\s*if(def\s+|\s+(defined\W*)?)LOCAL\b[^#]*\bfreopen\b[^;]*std(in|out)/m.test(text)
    ) {
      return "--sanitize defines LOCAL, so freopen takes the place of the case. Put it under #ifndef ONLINE_JUDGE.";
    }
    const code = codeOnly(text, SYNTAX);
    const swapsOutput = /\bfreopen\s*\([^;]*\bstdout\b/.test(code) &&
      !code.includes("ONLINE_JUDGE");
    if (verdict === "WA" && output === "" && swapsOutput) {
      return "freopen sends your output to a file. Remove it, or put it under #ifndef ONLINE_JUDGE.";
    }
    if (verdict === "WA" && timesNamed("returnSize", code) === 1) {
      return "Set *returnSize to the length of the array that you return.";
    }
    if (reason.includes("exit code") && /\bvoid\s+main\s*\(/.test(code)) {
      return "void main leaves the exit code to chance. Write int main.";
    }
  },
};

import { C_SYNTAX, codeOnly } from "../common/code_only.ts";
import { WHOLE_PROGRAM } from "../common/whole_program.ts";
import type { Advice } from "../language.ts";

export const advice: Advice = {
  onBuild: [[
    /undefined reference to .main'|undefined symbol: _?main|"_main", referenced/,
    WHOLE_PROGRAM,
  ]],
  reading: /\b(scanf|getchar|cin|stdin)\b/,
  habit({ text, verdict, reason, output }) {
    const code = codeOnly(text, C_SYNTAX);
    const swapsOutput = /\bfreopen\s*\([^;]*\bstdout\b/.test(code) &&
      !code.includes("ONLINE_JUDGE");
    if (verdict === "WA" && output === "" && swapsOutput) {
      return "freopen sends your output to a file. Remove it, or put it under #ifndef ONLINE_JUDGE.";
    }
    if (reason.includes("exit code") && /\bvoid\s+main\s*\(/.test(code)) {
      return "void main leaves the exit code to chance. Write int main.";
    }
  },
};

/** Habits from other judges. One is named only where the failure looks like its doing. */
import { codeOnly } from "../languages/common/code_only.ts";
import { decode } from "../support/text.ts";
import type { CaseResult } from "./result.ts";
import type { Trial } from "./trial.ts";

export function failedHabit(
  { verdict, reason, shortOutput, evidence }: CaseResult,
  { plan: { saved, language, mode }, code: { kata } }: Trial,
): string | undefined {
  if (!saved || !language) return undefined;
  const text = decode(saved);
  // Java's comments and strings are C's.
  const code = codeOnly(text, language.adapter ?? "java");
  const isC = language.id === "c" || language.id === "cpp";

  const swapsOutput = /\bfreopen\s*\([^;]*\bstdout\b/.test(code) && !code.includes("ONLINE_JUDGE");
  if (isC && verdict === "WA" && shortOutput === "" && swapsOutput) {
    return "freopen sends your output to a file. Remove it, or put it under #ifndef ONLINE_JUDGE.";
  }
  if (isC && reason?.includes("exit code") && /\bvoid\s+main\s*\(/.test(code)) {
    return "void main leaves the exit code to chance. Write int main.";
  }
  if (language.id === "perl" && /^[ \t]*sub\s+say\b(?!\s*\{\s*print\W*@_)/m.test(text)) {
    return "Perl's own say is switched on, and hides your sub say. Rename yours.";
  }
  const { fields = [], returns } = kata.signature ?? {};
  const hasNodes = mode === "function" && [returns, ...fields.map(({ type }) => type)]
    .some((type) => type?.kind === "linked" || type?.kind === "tree");
  const missesVal = /no attribute 'val'/.test(evidence!.stderr) ||
    (/\.val\b/.test(code) && /\b(object|NaN)\b/.test(evidence!.texts.actual ?? "")) ||
    (/(?<!this)\.val\b/.test(code) && !/\.value\b/.test(code) && language.adapter === "deno");
  if (hasNodes && missesVal) {
    return "A node's field is called value here, not val. ListNode and TreeNode are defined for you.";
  }
}

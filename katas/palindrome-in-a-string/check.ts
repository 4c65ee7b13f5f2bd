import type { CheckArgs, CheckResult } from "@judge";

export function check(
  { values, answer, result }: Required<CheckArgs<{ s: string }, string>>,
): CheckResult {
  if (!values.s.includes(result)) return "the result is not a substring of s";
  if (result !== [...result].reverse().join("")) return "the result is not a palindrome";
  return result.length === answer.length ||
    `the result has length ${result.length}, but the longest palindrome has ${answer.length}`;
}

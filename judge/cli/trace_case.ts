import { harmless } from "../check/visible.ts";
import { recordTrace, sizeProblem, tracingOf } from "../coach/trace/record_trace.ts";
import { inputOf } from "../engine/case_data.ts";
import { judgeCases } from "../engine/judge_cases.ts";
import { exitStatusOf } from "../engine/result.ts";
import type { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";
import { caseDetail } from "../report/failure.ts";
import { print, remark } from "../report/output.ts";
import { screenOf } from "../report/terminal.ts";
import { traceLines } from "../report/trace.ts";
import { UserError } from "../support/errors.ts";
import { shellWord } from "../support/shell_word.ts";

/** Prints a case's steps, and then its verdict, which comes from an ordinary run. */
export async function traceCase(
  trial: Trial,
  { testCase, heading }: { testCase: Case; heading: string },
): Promise<number> {
  const { kata, context } = trial.code;
  await tracingOf(trial);
  const input = await inputOf(testCase, trial.code);
  const problem = sizeProblem(input);
  if (problem) {
    const stress = `${context.invocation} stress ${shellWord(kata.name)}`;
    throw new UserError(
      `${testCase.name} is ${problem}. Name a smaller one with --case, or find one: ${stress}`,
    );
  }
  remark(harmless(heading));
  const screen = screenOf(context);
  print(["", ...traceLines(await recordTrace(trial, input), screen)].join("\n"));
  const { cases: [result] } = await judgeCases(trial, { cases: [testCase], alwaysEvidence: true });
  print("", ...caseDetail(result, screen));
  return exitStatusOf(result);
}

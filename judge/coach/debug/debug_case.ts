import { join } from "node:path";
import { assess } from "../../graders/grader.ts";
import { expectedOf, inputOf } from "../../engine/case_data.ts";
import { evidenceOf } from "../../engine/evidence.ts";
import { bareResult, type CaseResult } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import type { Case, Kata } from "../../kata/kata.ts";
import { selectCases } from "../../workspace/select_cases.ts";
import { debugRun, type DebugRunOptions } from "./debug_run.ts";
import type { Program } from "../../process/program.ts";
import { Slot } from "../../process/slot.ts";
import type { Signature } from "../../signature/signature.ts";
import { lastFailedCase } from "../../workspace/history.ts";
import type { Context } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import { refuseInteractive } from "../generated_inputs.ts";

export interface ChosenCase {
  testCase: Case;
  because: "named" | "failed last" | "first";
}

/** The case that is named, else the last that failed if it is still there, else the first. */
export async function caseToDebug(
  kata: Kata,
  { name, context }: { name?: string; context: Context },
): Promise<ChosenCase> {
  refuseInteractive(kata);
  const cases = selectCases(kata, { context, only: name === undefined ? [] : [name], hard: true });
  if (name !== undefined) {
    if (cases.length === 1) return { testCase: cases[0], because: "named" };
    throw new UserError(`"${name}" is ${cases.length} cases. Name one, such as ${cases[0].name}.`);
  }
  const lastFailed = await lastFailedCase(kata.name, context);
  const failed = cases.find((each) => each.name === lastFailed);
  return { testCase: failed ?? cases[0], because: failed ? "failed last" : "first" };
}

/** Runs a built attempt on one case in the terminal, and judges nothing but its output. */
export async function debugCase(
  { code, candidate, built, limits }: Trial,
  { testCase, ...options }: { testCase: Case } & Pick<DebugRunOptions, "inspectPort" | "onOutput">,
): Promise<CaseResult> {
  const { kata: { signature }, context } = code;
  const program = built as Program;
  const input = await inputOf(testCase, code);
  const expected = await expectedOf(testCase, { input, code });
  const slot = new Slot({ hasResult: program.mode === "function" });
  try {
    slot.reset(input);
    const env = { JUDGE_TIME_LIMIT_MS: String(limits.timeMs) };
    const ending = await debugRun(program, {
      candidate,
      signature,
      slot,
      context,
      env,
      ...options,
    });
    context.signal.throwIfAborted();
    const actual = slot.content(program.mode === "function" ? "result" : "stdout");
    const texts = { input, expected, actual, hasRows: slot.reached() === "rows" };
    const reason = ending.signal
      ? `crashed with ${ending.signal}`
      : `ended with exit code ${ending.code}`;
    const assessment = ending.success
      ? await assess(texts, code)
      : { verdict: "RE" as const, reason, score: null, line: null };
    const evidence = { ...evidenceOf(texts, assessment), printed: "", stderr: "" };
    return { ...bareResult(testCase, assessment.verdict), ...assessment, evidence };
  } finally {
    slot.remove();
  }
}

/** What an editor's own debugger needs to run the case: the input as a file, and how to call it. */
export async function prepareCase(
  { code, plan }: Trial,
  testCase: Case,
): Promise<{ case: string; input: string; signature: Signature | null }> {
  const { kata, context } = code;
  const input = join(context.workspace, kata.name, ".debug-input");
  writeAtomically(input, await inputOf(testCase, code));
  const signature = plan.mode === "function" ? kata.signature! : null;
  return { case: testCase.name, input, signature };
}

import { join } from "node:path";
import { asCall } from "../../engine/call_evidence.ts";
import { expectedOf, inputOf } from "../../engine/case_data.ts";
import { evidenceOf } from "../../engine/evidence.ts";
import { bareResult, type CaseResult } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import type { Case, Kata } from "../../kata/kata.ts";
import { abilityOf } from "../../languages/language.ts";
import { AMPLE_MB, attendedRun } from "../../process/attended_run.ts";
import type { Program } from "../../process/program.ts";
import { Slot } from "../../process/slot.ts";
import type { Context } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import { lastFailedCase } from "../../workspace/history.ts";
import { selectCases } from "../../workspace/select_cases.ts";
import { refuseInteractive } from "../generated_inputs.ts";

interface DebugOptions {
  testCase: Case;
  inspectPort?: number;
  onOutput(bytes: Uint8Array): void;
}

/** The case that is named, else the last that failed if it is still there, else the first. */
export async function caseToDebug(
  kata: Kata,
  { name, context }: { name?: string; context: Context },
): Promise<{ testCase: Case; why: string }> {
  refuseInteractive(kata);
  const cases = selectCases(kata, { context, only: name === undefined ? [] : [name], hard: true });
  if (name !== undefined) {
    if (cases.length === 1) return { testCase: cases[0], why: "" };
    throw new UserError(`"${name}" is ${cases.length} cases. Name one, such as ${cases[0].name}.`);
  }
  const lastFailed = await lastFailedCase(kata.name, context);
  const failed = cases.find((each) => each.name === lastFailed);
  if (failed) return { testCase: failed, why: ", the last case that failed" };
  return { testCase: cases[0], why: ", since no failure is on record" };
}

/** Runs a built attempt on one case in the terminal, and judges nothing but its output. */
export async function debugCase(
  { code, candidate, plan: { language, source }, built, limits }: Trial,
  { testCase, inspectPort, onOutput }: DebugOptions,
): Promise<CaseResult> {
  const { context } = code;
  const program = built as Program;
  const input = await inputOf(testCase, code);
  const expected = await expectedOf(testCase, { input, code });
  const call = await program.caller?.(input);
  const debugging = await abilityOf(language, "debugging");
  if (inspectPort) requireFreePort(inspectPort);
  const command = await debugging?.command(source!, { language: language!, context, inspectPort });
  const words = [...command ?? program.command(AMPLE_MB), ...candidate.args ?? []];
  const slot = new Slot({ hasResult: call !== undefined });
  try {
    slot.reset(call?.stdin ?? input);
    const env = { ...debugging?.env, JUDGE_TIME_LIMIT_MS: String(limits.timeMs) };
    const ending = await attendedRun(program, { words, slot, context, env, onOutput });
    context.signal.throwIfAborted();
    const run = await slot.outcome(call);
    const { output, reached, fault } = run;
    const texts = { input, expected, actual: output, hasRows: reached === "rows" };
    const reason = ending.signal
      ? `crashed with ${ending.signal}`
      : `ended with exit code ${ending.code}`;
    const assessment = ending.success && !fault
      ? await code.kata.grader.assess!(texts, code)
      : { verdict: "RE" as const, reason, score: null, line: null, ...fault };
    const evidence = { ...evidenceOf(texts, assessment), printed: "", stderr: "" };
    const result = { ...bareResult(testCase, assessment.verdict), ...assessment, evidence };
    if (!call) return result;
    const { grader } = code.kata;
    return { ...result, evidence: await asCall(evidence, { call, run, expected, result, grader }) };
  } finally {
    slot.remove();
  }
}

/** What an editor's own debugger needs to run the case: the input as files, and how to call it. */
export async function prepareCase(
  { code, plan, built }: Trial,
  testCase: Case,
): Promise<Record<string, unknown>> {
  const { kata, context } = code;
  const input = join(context.workspace, kata.name, ".debug-input");
  const text = await inputOf(testCase, code);
  const call = await (built as Program).caller?.(text);
  const hostInput = call ? `${input}.host` : input;
  writeAtomically(input, text);
  if (call) writeAtomically(hostInput, call.stdin);
  const signature = call && kata.signature || null;
  return { case: testCase.name, input, hostInput, signature, callee: plan.source?.callee ?? null };
}

function requireFreePort(port: number): void {
  try {
    Deno.listen({ hostname: "127.0.0.1", port }).close();
  } catch {
    throw new UserError(`Port ${port} is not free. End the other debugger, or add --port 0.`);
  }
}

import { contentOf } from "../../check/content.ts";
import { headOf } from "../../check/excerpt.ts";
import { harmless } from "../../check/visible.ts";
import { diagnose } from "../../coach/diagnose/diagnose.ts";
import { textCase } from "../../coach/generated_inputs.ts";
import { typedIn } from "../../engine/case_data.ts";
import { judgeCases } from "../../engine/judge_cases.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import type { Evidence } from "../../engine/result.ts";
import { compareGrader } from "../../graders/compare.ts";
import type { Kata } from "../../kata/kata.ts";
import { withLine } from "../../languages/hook_protocol.ts";
import { InputMismatch } from "../../signature/read_fields.ts";
import { UserError } from "../../support/errors.ts";
import { decode, encode, normalise } from "../../support/text.ts";
import type { ShownReport } from "../protocol.ts";
import { shownReport } from "../shown.ts";
import type { Job } from "./job.ts";

const OUTPUT_LINES = 20;

/** What was typed or pasted as a candidate would get it, unless the statement does not allow it. */
export async function validInput(typed: string, code: KataCode): Promise<string> {
  const text = `${decode(normalise(encode(typed))).trimEnd()}\n`;
  const { input } = await typedIn(encode(text), code).catch((error) => {
    if (!(error instanceof InputMismatch)) throw error;
    throw new UserError(`This does not fit the kata's call: ${harmless(error.message)}.`);
  }) ?? { input: text };
  const refusal = await code.validate({ input, group: "hard" });
  if (!refusal) return input;
  throw new UserError(`The statement does not allow this input: ${harmless(withLine(refusal))}.`);
}

/** Whether an output can be judged on an input that comes with no answer. */
export function judgesAnyInput(kata: Kata): boolean {
  return (kata.files.solution ?? kata.grader.scorer) !== undefined;
}

/** The kata to try an input on. A checker that is given no answer may well crash, so it stays out. */
export function forOwnInput(kata: Kata): Kata {
  if (judgesAnyInput(kata) || !kata.grader.assess) return kata;
  return { ...kata, grader: compareGrader({ mode: "tokens", ignoreCase: false }) };
}

/** An experiment, so it leaves no history. */
export const inputJob: Job = async (trial, { input: typed = "" }) => {
  const { code } = trial;
  const isJudged = judgesAnyInput(code.kata);
  const input = await validInput(typed, code);
  const cases = [textCase("own/input", { input, expected: isJudged ? undefined : "" })];
  const judged = await judgeCases(trial, { cases, alwaysEvidence: true });
  const diagnosis = await diagnose(judged, { trial });
  const report = shownReport({ ...judged, diagnosis }, code.context);
  if (isJudged || report.verdict === "CE") return { report, notes: [] };
  const notes = ["This kata has no reference solution, so the output is not checked."];
  return { report: unjudged(report), notes };
};

/** Takes back the comparison with an empty answer. A crash or a broken limit still stands. */
function unjudged(report: ShownReport): ShownReport {
  const hasFinished = report.verdict === "AC" || report.verdict === "WA";
  const ending = hasFinished ? { verdict: "SKIP", title: "Finished" } as const : undefined;
  return {
    ...report,
    ...ending && { ...ending, passed: 0, diagnosis: null, deciding: null },
    cases: report.cases.map((result) => ({
      ...result,
      ...ending && { ...ending, reason: null, line: null },
      evidence: result.evidence && outputAlone(result.evidence),
    })),
  };
}

function outputAlone(evidence: Evidence): Evidence {
  const { actual, texts } = evidence;
  const lines = actual.lines.map(({ number, before, marked, after }) => (
    { number, before: before + marked + after, marked: "", after: "" }
  ));
  return {
    ...evidence,
    expected: undefined,
    actual: texts.actual === undefined
      ? { ...actual, lines }
      : headOf(contentOf(encode(texts.actual)), OUTPUT_LINES),
    texts: { ...texts, expected: undefined },
  };
}

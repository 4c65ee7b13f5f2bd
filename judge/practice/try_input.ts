/** Runs an attempt on one input. It is an experiment, so it leaves no history. */
import { diagnose } from "../coach/diagnose/diagnose.ts";
import { answered, textCase } from "../coach/generated_inputs.ts";
import { inputOf, typedIn } from "../engine/case_data.ts";
import { judgeCases, type JudgeOptions } from "../engine/judge_cases.ts";
import type { KataCode } from "../engine/kata_code.ts";
import type { Report } from "../engine/result.ts";
import type { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";
import { withLine } from "../languages/hook_protocol.ts";
import { KataError, UserError } from "../support/errors.ts";
import { statOf } from "../support/files.ts";
import { decode, encode, singleSpaced } from "../support/text.ts";

const INPUT_CASE = "own/input";

export interface Tried {
  report: Report;
  testCase: Case;
  /** Why the output is not checked, if it is not. */
  whyUnchecked?: string;
}

interface TryOptions extends Pick<JudgeOptions, "signal" | "onOutput" | "reference"> {
  /** Text as a program reads it, or a call in its notation. An `InputMismatch` refuses that. */
  input: string;
  /** The answer, written the way that the input is, if it came with one. */
  expected?: string;
}

export async function tryInput(
  trial: Trial,
  { input: written, expected, ...options }: TryOptions,
): Promise<Tried> {
  const { code } = trial;
  const typed = await typedIn(encode(written), code);
  const input = typed?.input ?? written;
  // A function cannot be given what does not fit, and that is no fault of the kata's.
  await trial.plan.form?.readCase(input);
  const answer = expected === undefined ? await findAnswer(input, code) : {
    source: { kind: "text", input, expected: await typed?.answer(expected) ?? expected },
  } as const;
  const whyUnchecked = typeof answer === "string" ? answer : undefined;
  const testCase = {
    ...textCase(INPUT_CASE, { input }),
    ...typeof answer !== "string" && answer,
    name: INPUT_CASE,
  };
  const report = await judgeCases(trial, {
    ...options,
    cases: [testCase],
    alwaysEvidence: true,
    unchecked: whyUnchecked !== undefined,
  });
  report.diagnosis = await diagnose(report, { trial });
  return { report, testCase, whyUnchecked };
}

/** What makes a case of `input`, or why nothing can. */
async function findAnswer(input: string, code: KataCode): Promise<Partial<Case> | string> {
  const { grader, files } = code.kata;
  const refusal = await code.validate({ input, group: "hard" });
  if (refusal) {
    const rule = `The statement does not allow this input: ${withLine(refusal)}.`;
    if (!grader.assess) throw new UserError(rule);
    return `${rule} So the output is not checked.`;
  }
  if (grader.answers !== "needed") return {};
  if (!files.solution) {
    return await caseWith(input, code) ??
      "There is no reference solution, so the output is not checked.";
  }
  try {
    return { source: { kind: "text", ...await answered(input, code) } };
  } catch (error) {
    if (!(error instanceof KataError) || code.context.signal.aborted) throw error;
    return "The reference solution fails on this input, so the output is not checked.";
  }
}

/** The kata's own case with this input, white space aside. */
async function caseWith(input: string, code: KataCode): Promise<Case | undefined> {
  const wanted = singleSpaced(input);
  for (const each of code.kata.cases) {
    const { source } = each;
    if (source.kind === "generated" || source.expected === undefined) continue;
    const isLarger = source.kind === "files" && statOf(source.input)!.size > 2 * input.length + 99;
    if (!isLarger && singleSpaced(decode(await inputOf(each, code))) === wanted) return each;
  }
}

import { harmless } from "../../check/visible.ts";
import { judgeCases } from "../../engine/judge.ts";
import { type KataCode, withLine } from "../../engine/kata_code.ts";
import { textCase } from "../../practice/generated_inputs.ts";
import { UserError } from "../../support/errors.ts";
import { decode, encode, normalise } from "../../support/text.ts";
import { shownReport } from "../shown.ts";
import type { Job } from "./job.ts";

/** What was typed or pasted as a candidate would get it, unless the statement does not allow it. */
export async function validInput(typed: string, code: KataCode): Promise<string> {
  const input = `${decode(normalise(encode(typed))).trimEnd()}\n`;
  const refusal = await code.validate({ input, group: "hard" });
  if (!refusal) return input;
  throw new UserError(`The statement does not allow this input: ${harmless(withLine(refusal))}.`);
}

/** An experiment, so it leaves no history. */
export const inputJob: Job = async (trial, { input = "" }) => {
  const cases = [textCase("own/input", { input: await validInput(input, trial.code) })];
  const report = await judgeCases(trial, { cases, alwaysEvidence: true });
  return { report: shownReport(report, trial.code.context), notes: [] };
};

/** A design that crashes leaves no replies, so the call that did it is found by running fewer. */
import { callsExcerpt } from "../../engine/call_evidence.ts";
import { inputOf } from "../../engine/case_data.ts";
import type { CaseResult } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import type { Case } from "../../kata/kata.ts";
import { boundsFor } from "../../process/limits.ts";
import type { Program } from "../../process/program.ts";
import { Runner } from "../../process/runner.ts";
import type { Value } from "../../signature/value.ts";
import { encode } from "../../support/text.ts";

const MOST_MS = 3000;

/** Makes the evidence of a design's runtime error end at the call that crashed, if that is found in time. */
export async function showCrashingCall(
  { verdict, evidence, whileLoading }: CaseResult,
  { trial, testCase }: { trial: Trial; testCase?: Case },
): Promise<void> {
  const { plan: { form }, code, limits } = trial;
  if (verdict !== "RE" || whileLoading || !evidence?.call || form?.contract.kind !== "design") {
    return;
  }
  const text = evidence.texts.input;
  const input = text === undefined ? testCase && await inputOf(testCase, code) : encode(text);
  if (!input) return;
  const program = trial.built as Program;
  const values = await (await program.caller!(input)).values();
  const calls = values.at(-1) as Value[];
  const signal = AbortSignal.any([code.context.signal, AbortSignal.timeout(MOST_MS)]);
  await using runner = new Runner(program, { context: code.context, bounds: boundsFor(limits) });
  const crashes = async (count: number): Promise<boolean> => {
    const fewer = await form.writeCase(values.with(-1, calls.slice(0, count)));
    using run = await runner.run(encode(fewer), { signal });
    return run.returned === undefined;
  };
  // With no calls at all, it is the constructor.
  let [safe, crashing] = [-1, calls.length];
  while (crashing - safe > 1) {
    const middle = (safe + crashing) >> 1;
    if (await crashes(middle)) crashing = middle;
    else safe = middle;
    if (signal.aborted) return;
  }
  evidence.input = callsExcerpt(values, { contract: form.contract, last: crashing - 1 });
  evidence.call.why = `${crashing ? `call ${crashing}` : "the constructor"}: ${evidence.call.why}`;
}

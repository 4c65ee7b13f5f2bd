import { slice } from "../check/content.ts";
import { harmless, visible } from "../check/visible.ts";
import type { KataCode } from "../engine/kata_code.ts";
import { Trial } from "../engine/trial.ts";
import type { AttemptReport } from "../practice/judge_attempt.ts";
import { type Tried, tryInput } from "../practice/try_input.ts";
import { reportJson } from "../report/json.ts";
import { print, printJson } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { screenOf } from "../report/terminal.ts";
import { triedLines } from "../report/tried.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import { UserError } from "../support/errors.ts";
import { decode, normalise } from "../support/text.ts";
import { candidateOrReference, type JudgeCall } from "./judging_flags.ts";
import { readGivenInput } from "./read_given_input.ts";
import { showFault } from "./show_fault.ts";

/** More than this from a run that did not end well is a flood, and only its start is shown. */
const FLOOD_BYTES = 2 ** 16;

/** For `--input`: runs that input alone, and shows all of the output. */
export async function inputOnce(
  code: KataCode,
  { call, signal, onBuilt }: {
    call: JudgeCall;
    signal?: AbortSignal;
    onBuilt?(trial: Trial): void;
  },
): Promise<AttemptReport> {
  const { flags: { json }, context } = call;
  refuseOtherCases(call);
  const { name, ...given } = await readGivenInput(call.flags.input!, context);
  const { candidate, reference } = candidateOrReference(code.kata, call);

  using progress = new Progress("building");
  await using trial = await Trial.open(code, { ...candidate, signal });
  onBuilt?.(trial);
  progress.status = "running";
  let output: Uint8Array = new Uint8Array();
  const tried: Tried = await tryInput(trial, {
    ...given,
    signal,
    reference,
    onOutput: (content) => output = slice(content).slice(),
  }).catch((error) => {
    if (!(error instanceof InputMismatch)) throw error;
    throw new UserError(`${name}: ${harmless(error.message)}. Correct it to fit the kata's call.`);
  });
  progress[Symbol.dispose]();
  const { testCase, whyUnchecked } = tried;
  const report: AttemptReport = {
    ...tried.report,
    cases: tried.report.cases.map((result) => ({ ...result, name })),
    notes: whyUnchecked && tried.report.verdict === "AC" ? [whyUnchecked] : undefined,
    own: false,
    full: false,
    caveats: [],
  };
  if (signal?.aborted) return report;
  if (!json) {
    const isFlood = ["TLE", "MLE", "OLE", "RE"].includes(report.verdict) &&
      output.length > FLOOD_BYTES;
    const shown = isFlood ? "" : visible(normalise(output));
    print(...triedLines(report, { ...screenOf(context), output: shown }));
  }
  await showFault(report, { trial, cases: [{ ...testCase, name }], signal, json });
  if (json) printJson({ ...reportJson(report), output: decode(output) });
  return report;
}

function refuseOtherCases({ flags }: JudgeCall): void {
  const other = (["case", "cases", "hard", "junit"] as const).find((name) => flags[name]);
  if (other) throw new UserError(`--input runs that input alone. Leave out --${other}.`);
  if (flags.watch && flags.input === "-") {
    throw new UserError("--watch reads keys from standard input. Give --input a file.");
  }
}

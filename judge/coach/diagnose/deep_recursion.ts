/** The stack may grow as large as the memory limit, so endless recursion looks like any other MLE. */
import { inputOf } from "../../engine/case_data.ts";
import type { Trial } from "../../engine/trial.ts";
import type { Case } from "../../kata/kata.ts";
import { boundsFor } from "../../process/limits.ts";
import type { Program } from "../../process/program.ts";
import { Runner } from "../../process/runner.ts";
import { decode } from "../../support/text.ts";
import { adviceFor, recursionIn } from "./setup_mistake.ts";

/** The system's stack, and the memory limit for which a runtime sizes its own at half of that. */
const [STACK_KB, AS_IF_MB] = [16_384, 32];

/** Runs a case that ran out of memory again with a small stack, to see whether that overflows. */
export async function deepRecursion(testCase: Case, trial: Trial): Promise<string | undefined> {
  const { code, limits, candidate: { args } } = trial;
  const program = trial.built as Program;
  await using runner = new Runner({ ...program, command: () => program.command(AS_IF_MB) }, {
    context: code.context,
    bounds: boundsFor(limits),
    args,
    env: { JUDGE_STACK_KB: String(STACK_KB) },
  });
  using run = await runner.run(await inputOf(testCase, code));
  return recursionIn(program.relabel(decode(run.stderr())), {
    advice: await adviceFor(trial),
    // A stack that overflows without a word shows as a segmentation fault.
    hasOverflowed: run.signal === "SIGSEGV",
  });
}

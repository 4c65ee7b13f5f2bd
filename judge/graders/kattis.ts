/** Kattis output validators: `validator INPUT ANSWER FEEDBACK/ FLAGS < OUTPUT`, ending with 42 or 43. */
import { slice } from "../check/content.ts";
import { decimalValue } from "../check/tokens.ts";
import { buildFolder } from "../languages/build_folder.ts";
import type { Built, KataProgram } from "../own_code/kata_program.ts";
import type { BuildAs, OwnCode } from "../own_code/own_code.ts";
import type { Run } from "../process/run.ts";
import { KataError } from "../support/errors.ts";
import { decode, normalise } from "../support/text.ts";
import { ACCEPTED, type Assessment, type Grader, outputGrader, refused } from "./grader.ts";

export const [ACCEPTS, REFUSES] = [42, 43];
const RULE = "A validator ends with 42 to accept, or 43 to refuse.";

export interface Validator {
  /** A source file; or a folder of the package at `root`, which is built as a whole. */
  path: string;
  root?: string;
  /** For a case that has none of its own. */
  flags: string[];
  timeMs: number;
  memoryMb?: number;
}

export function buildValidator({ path, root }: Validator, code: OwnCode): Promise<Built> {
  const builder: BuildAs["builder"] = (context) => buildFolder(path, { root: root!, context });
  return code.build(path, root ? { builder } : { isProgram: true });
}

/** All of `validators` must accept. */
export function kattisGrader(validators: Validator[]): Grader {
  const grader = outputGrader(async ({ input, expected, actual, rules }, code) => {
    let accepted = ACCEPTED;
    for (const validator of validators) {
      await using program = await code.open(await buildValidator(validator, code), {
        ...validator,
        texts: { input, answer: normalise(slice(expected!)) },
        hasFeedback: true,
        args: rules?.validatorFlags ?? validator.flags,
      });
      using run = await program.run(slice(actual));
      const assessment = rulingOf(run, program);
      if (assessment.verdict !== "AC") return assessment;
      if (assessment.credit) accepted = assessment;
    }
    return accepted;
  });
  return { ...grader, kind: "custom validator" };
}

/** What a validator's run says. Throws a `KataError` if it says nothing. */
export function rulingOf(run: Run, program: KataProgram, rule = RULE): Assessment {
  if (!program.hasEnded(run) || (run.code !== ACCEPTS && run.code !== REFUSES)) {
    throw program.fault(run, rule);
  }
  if (run.code === REFUSES) {
    const messages = ["teammessage.txt", "judgemessage.txt"].map((name) => program.feedback(name));
    const reason = [...new Set(messages)].filter(Boolean).join("\n") ||
      decode(run.stderr()).trim() || "the output validator refuses this answer";
    return refused({ reason });
  }
  const points = scoreIn("score.txt", program);
  const share = scoreIn("score_multiplier.txt", program);
  if (share !== undefined && (share < 0 || share > 1 || points !== undefined)) {
    throw new KataError(program.file, "its score_multiplier.txt must be from 0 to 1, and alone.");
  }
  return (points ?? share) === undefined ? ACCEPTED : { ...ACCEPTED, credit: { points, share } };
}

function scoreIn(name: string, program: KataProgram): number | undefined {
  const text = program.feedback(name);
  if (text === undefined) return undefined;
  const value = decimalValue(text);
  if (value !== undefined) return value;
  const problem = `its ${name} must hold one number, not "${text.slice(0, 40)}".`;
  throw new KataError(program.file, problem);
}

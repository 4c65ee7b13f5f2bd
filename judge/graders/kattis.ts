/** Kattis output validators: `validator INPUT ANSWER FEEDBACK/ FLAGS < OUTPUT`, ending with 42 or 43. */
import { slice } from "../check/content.ts";
import { decimalValue } from "../check/tokens.ts";
import type { ValidatorProgram } from "../kata/kata.ts";
import { buildFolder } from "../languages/c/build_folder.ts";
import type { Program } from "../process/program.ts";
import type { Run } from "../process/runner.ts";
import { KataError } from "../support/errors.ts";
import { decode, normalise } from "../support/text.ts";
import { ACCEPTED, type Assessment, refused, type Texts } from "./grader.ts";
import type { KataCode } from "../engine/kata_code.ts";
import { Referee } from "../own_code/kata_program.ts";

export const [ACCEPTS, REFUSES] = [42, 43];

export function buildValidator(
  { path, isFolder }: ValidatorProgram,
  code: KataCode,
): Promise<Program> {
  if (!isFolder) return code.programs.build(path);
  const root = code.kata.folder;
  return code.programs.build(path, (source, context) => buildFolder(source, { root, context }));
}

export async function validateOutput(
  { input, expected, actual, testCase }: Texts,
  code: KataCode,
): Promise<Assessment> {
  const { programs, flags, timeMs, memoryMb } = code.kata.validator!;
  let accepted = ACCEPTED;
  for (const program of programs) {
    await using referee = new Referee(await buildValidator(program, code), {
      file: program.path,
      context: await code.programs.contextFor(program.path),
      timeMs,
      memoryMb,
      texts: { input, answer: normalise(slice(expected!)) },
      flags: testCase?.validatorFlags ?? flags,
    });
    using run = await referee.runner.run(slice(actual));
    code.context.signal.throwIfAborted();
    const assessment = rulingOf(run, referee);
    if (assessment.verdict !== "AC") return assessment;
    if (assessment.credit) accepted = assessment;
  }
  return accepted;
}

/** What a validator's run says. Throws a `KataError` if it says nothing. */
export function rulingOf(run: Run, referee: Referee): Assessment {
  if (referee.hasOverrun(run) || (run.code !== ACCEPTS && run.code !== REFUSES)) {
    const isHook = /\/interact\.[jt]s$/i.test(referee.file);
    throw referee.fault(run, isHook ? "" : "A validator ends with 42 to accept, or 43 to refuse.");
  }
  if (run.code === REFUSES) {
    const messages = ["teammessage.txt", "judgemessage.txt"].map((name) => referee.feedback(name));
    const reason = [...new Set(messages)].filter(Boolean).join("\n") ||
      decode(run.stderr()).trim() || "the output validator refuses this answer";
    return refused({ reason });
  }
  const [points, share] = ["score.txt", "score_multiplier.txt"].map((name) =>
    scoreIn(name, referee)
  );
  if (share !== undefined && (share < 0 || share > 1 || points !== undefined)) {
    throw new KataError(referee.file, "its score_multiplier.txt must be from 0 to 1, and alone.");
  }
  return (points ?? share) === undefined ? ACCEPTED : { ...ACCEPTED, credit: { points, share } };
}

function scoreIn(name: string, referee: Referee): number | undefined {
  const text = referee.feedback(name);
  const value = text === undefined ? undefined : decimalValue(text);
  if (text === undefined || value !== undefined) return value;
  throw new KataError(
    referee.file,
    `its ${name} must hold one number, not "${text.slice(0, 40)}".`,
  );
}

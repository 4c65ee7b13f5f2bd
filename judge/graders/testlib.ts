/** Checkers in the style of testlib: `checker INPUT OUTPUT ANSWER`, ending with 0 to accept. */
import { slice } from "../check/content.ts";
import { KataError } from "../support/errors.ts";
import { decode, normalise } from "../support/text.ts";
import { ACCEPTED, type Assessment, refused, type Texts } from "./grader.ts";
import type { KataCode } from "../engine/kata_code.ts";
import { Referee } from "../own_code/kata_program.ts";

const TIME_MS = 10_000;
const POINTS = 7;
/** Wrong answer, presentation error, extra output, points, and output that ends early. */
const REFUSALS = [1, 2, 4, POINTS, 8];
/** `_pc(n)` ends with `n`, which may be any other outcome's status, so only its words tell. */
const PARTLY_CORRECT = /^partially correct \(\d+\)/m;
/** Python, Deno, Java, Go and Perl end a crash with one of those too, and only this tells it apart. */
const CRASH =
  /^(Traceback \(most recent|error: Uncaught|Exception in thread "|panic: |.* at \S.* line \d+.*\.$)/m;

interface Ruling {
  accepts: boolean;
  /** From `quitp`. */
  points?: number;
  said: string;
}

export async function runChecker(texts: Texts, code: KataCode): Promise<Assessment> {
  const { accepts, points, said } = await rulingOn(texts, code);
  if (accepts) return ACCEPTED;
  if (points === undefined) return refused({ reason: said || "the checker refuses this answer" });
  if (await isFullMarks(points, { texts, code })) {
    return { ...ACCEPTED, reason: said };
  }
  return refused({ reason: `short of full points: ${said}` });
}

/** testlib has no scale for points, so the checker is asked what the case's own answer earns. */
async function isFullMarks(
  points: number,
  { texts, code }: { texts: Texts; code: KataCode },
): Promise<boolean> {
  if (points < 1) return false;
  const model = await rulingOn({ ...texts, actual: texts.expected! }, code).catch((error) => {
    // An answer file need not be a valid output.
    if (!(error instanceof KataError)) throw error;
  });
  if (model?.accepts) return false;
  return model?.points ? points >= model.points : points === 1;
}

async function rulingOn({ input, expected, actual }: Texts, code: KataCode): Promise<Ruling> {
  const file = code.kata.checker!;
  const program = await code.programs.build(file);
  await using referee = new Referee(program, {
    file,
    context: code.context,
    timeMs: TIME_MS,
    texts: { input, output: normalise(slice(actual)), answer: normalise(slice(expected!)) },
  });
  using run = await referee.runner.run(new Uint8Array());
  code.context.signal.throwIfAborted();
  const stderr = decode(run.stderr()).trim();
  const hasEnded = !run.stop && run.code !== null;
  if (hasEnded && PARTLY_CORRECT.test(stderr)) return { accepts: false, said: stderr };
  if (hasEnded && run.code === 0) return { accepts: true, said: stderr };
  const hasCrashed = !["c", "cpp"].includes(program.language?.id ?? "") && CRASH.test(stderr);
  if (run.stop || !REFUSALS.includes(run.code!) || hasCrashed) {
    throw referee.fault(
      run,
      hasCrashed ? "It crashed." : "A checker ends with 0 to accept, or 1 to refuse.",
    );
  }
  const said = stderr || decode(slice(run.output(), 0, 1000)).trim();
  const points = run.code === POINTS
    ? said.match(/^points (\d+(?:\.\d+)?)(?!\S)/m)?.[1]
    : undefined;
  return { accepts: false, points: points === undefined ? undefined : Number(points), said };
}

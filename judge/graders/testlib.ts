/** Checkers in the style of testlib: `checker INPUT OUTPUT ANSWER`, ending with 0 to accept. */
import { slice } from "../check/content.ts";
import type { OwnCode } from "../own_code/own_code.ts";
import { KataError } from "../support/errors.ts";
import { decode, normalise } from "../support/text.ts";
import { ACCEPTED, type Grader, outputGrader, refused, type Texts } from "./grader.ts";

const TIME_MS = 10_000;
const POINTS = 7;
/** Wrong answer, presentation error, extra output, points, and output that ends early. */
const REFUSALS = [1, 2, 4, POINTS, 8];
/** `_pc(n)` ends with `n`, which may be any other outcome's status, so only its words tell. */
const PARTLY_CORRECT = /^partially correct \(\d+\)/m;

interface Ruling {
  accepts: boolean;
  /** From `quitp`. */
  points?: number;
  said: string;
}

export function testlibGrader(file: string): Grader {
  const grader = outputGrader(async (texts, code) => {
    const { accepts, points, said } = await rulingOn(texts, { file, code });
    if (accepts) return ACCEPTED;
    if (points === undefined) return refused({ reason: said || "the checker refuses this answer" });
    const ruleOnAnswer = (): Promise<Ruling> =>
      rulingOn({ ...texts, actual: texts.expected! }, { file, code });
    if (await isFullMarks(points, ruleOnAnswer)) return { ...ACCEPTED, reason: said };
    return refused({ reason: `short of full points: ${said}` });
  });
  return { ...grader, isUsers: true };
}

/** testlib has no scale for points, so the checker is asked what the case's own answer earns. */
async function isFullMarks(points: number, ruleOnAnswer: () => Promise<Ruling>): Promise<boolean> {
  if (points < 1) return false;
  const model = await ruleOnAnswer().catch((error) => {
    // An answer file need not be a valid output.
    if (!(error instanceof KataError)) throw error;
  });
  if (model?.accepts) return false;
  return model?.points ? points >= model.points : points === 1;
}

async function rulingOn(
  { input, expected, actual }: Texts,
  { file, code }: { file: string; code: OwnCode },
): Promise<Ruling> {
  const built = await code.build(file, { isProgram: true, isUsers: true });
  await using program = await code.open(built, {
    timeMs: TIME_MS,
    texts: { input, output: normalise(slice(actual)), answer: normalise(slice(expected!)) },
  });
  using run = await program.run(new Uint8Array());
  const stderr = decode(run.stderr()).trim();
  const hasEnded = !run.stop && run.code !== null;
  if (hasEnded && PARTLY_CORRECT.test(stderr)) return { accepts: false, said: stderr };
  if (hasEnded && run.code === 0) return { accepts: true, said: stderr };
  // Some languages end a crash with one of the refusals' codes too.
  const { crash } = built.program.runtime;
  const hasCrashed = crash && new RegExp(crash, "m").test(stderr);
  if (hasCrashed) throw program.fault(run, "It crashed.");
  if (run.stop || !REFUSALS.includes(run.code!)) {
    throw program.fault(run, "A checker ends with 0 to accept, or 1 to refuse.");
  }
  const said = stderr || decode(slice(run.output, 0, 1000)).trim();
  const points = run.code === POINTS && said.match(/^points (\d+(?:\.\d+)?)(?!\S)/m)?.[1];
  return { accepts: false, points: points ? Number(points) : undefined, said };
}

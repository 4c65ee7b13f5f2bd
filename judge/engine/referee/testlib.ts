/** Checkers in the style of testlib: `checker INPUT OUTPUT ANSWER`, ending with 0 to accept. */
import { slice } from "../../check/content.ts";
import { decode, normalise } from "../../support/text.ts";
import { ACCEPTED, type Assessment, refused, type Texts } from "../assess.ts";
import type { KataCode } from "../kata_code.ts";
import { Referee } from "./referee.ts";

const TIME_MS = 10_000;
/** Wrong answer, presentation error, extra output, partial points, and output that ends early. */
const REFUSALS = [1, 2, 4, 7, 8];
/** Python, Deno, Java, Go and Perl end a crash with one of those too, and only this tells it apart. */
const CRASH =
  /^(Traceback \(most recent|error: Uncaught|Exception in thread "|panic: |.* at \S.* line \d+.*\.$)/m;

export async function runChecker(
  { input, expected, actual }: Texts,
  code: KataCode,
): Promise<Assessment> {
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
  if (run.code === 0 && !run.stop) return ACCEPTED;
  const stderr = decode(run.stderr()).trim();
  const hasCrashed = !["c", "cpp"].includes(program.language?.id ?? "") && CRASH.test(stderr);
  if (run.stop || !REFUSALS.includes(run.code!) || hasCrashed) {
    throw referee.fault(
      run,
      hasCrashed ? "It crashed." : "A checker ends with 0 to accept, or 1 to refuse.",
    );
  }
  const said = stderr || decode(slice(run.output(), 0, 1000)).trim();
  return refused({ reason: said || "the checker refuses this answer" });
}

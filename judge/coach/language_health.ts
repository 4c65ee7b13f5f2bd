import { join } from "node:path";
import { findTools, MissingTool } from "../build/toolchain.ts";
import { slice } from "../check/content.ts";
import type { Language } from "../languages/language.ts";
import { planFor } from "../languages/plan.ts";
import { runTool } from "../process/child.ts";
import { boundsFor } from "../process/limits.ts";
import { Runner } from "../process/runner.ts";
import { parseSignature } from "../signature/parse.ts";
import { shelfOf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { messageOf } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { decode, encode } from "../support/text.ts";
import { starterFor } from "../workspace/starter_for.ts";

/** `found` is all that can be said of a language that has no starter to try. */
type State = "works" | "found" | "missing" | "broken";

export interface LanguageHealth {
  id: string;
  name: string;
  state: State;
  version: string | null;
  problem: string | null;
  timeFactor: number;
}

/** The CPU time of `workload` on the machine that the katas' limits were set on. */
const USUAL_MS = 45;

/** Builds and runs a language's starter, the way an attempt would be. */
export async function selfTest(language: Language, context: Context): Promise<LanguageHealth> {
  const { id, name, timeFactor } = language;
  let version: string | null = null;
  const health = (state: State, problem: string | null = null): LanguageHealth => (
    { id, name, state, version, problem, timeFactor }
  );
  try {
    const [tool] = (await findTools(language, context)).values();
    if (tool) {
      const words = [tool.path, ...language.version ?? ["--version"]];
      const { stdout, stderr } = await runTool(words, { context });
      version = (stdout + stderr).match(/\d+\.\d+(\.\d+)?/)?.[0] ?? null;
    }
    if (!language.abilities?.starter) return health("found");
    await runStarter(language, context);
    return health("works");
  } catch (error) {
    context.signal.throwIfAborted();
    const problem = messageOf(error).trim().split("\n")[0];
    return health(error instanceof MissingTool ? "missing" : "broken", problem);
  }
}

async function runStarter(language: Language, context: Context): Promise<void> {
  const signature = parseSignature({ input: "n: int", returns: "int" });
  const file = join(shelfOf("self-test", context), `attempt.${language.extensions[0]}`);
  writeAtomically(file, await starterFor({ title: "Self-test", signature }, language));
  const program = await (await planFor({ file }, { context, signature })).build();
  const bounds = boundsFor({ timeMs: 10_000, memoryMb: 256, clock: "cpu" });
  await using runner = new Runner(program, { context, bounds });
  using run = await runner.run(encode("7\n"));
  if (run.code === 0 && decode(slice(run.output)) === "0\n") return;
  throw new Error(`its starter does not run: ${decode(run.stderr())}`);
}

/** A value for `JUDGE_TIME_FACTOR`, in steps of a half, and never below 1. */
export function suggestTimeFactor(): number {
  const fastest = Math.min(...Array.from({ length: 5 }, workload));
  return Math.max(1, Math.round(2 * fastest / USUAL_MS) / 2);
}

/** Arithmetic and scattered memory access, as in a typical solution. Returns the time it took. */
function workload(): number {
  const began = performance.now();
  const table = new Int32Array(2 ** 20);
  for (let step = 0, state = 1; step < 10_000_000; step++) {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    table[state >>> 12] += state % 7;
  }
  return performance.now() - began;
}

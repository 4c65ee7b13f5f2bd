import { join } from "node:path";
import { findTools, MissingTool } from "../build/toolchain.ts";
import { abilityOf, type Language } from "../languages/language.ts";
import { type Callable, planFor } from "../languages/plan.ts";
import { runTool } from "../process/child.ts";
import { boundsFor } from "../process/limits.ts";
import { Runner } from "../process/runner.ts";
import { parseSignature } from "../signature/parse.ts";
import { parseContract } from "../signature/parse_contract.ts";
import { writeCase } from "../signature/text_form.ts";
import { readTypedCase } from "../signature/typed_case.ts";
import { shelfOf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { messageOf } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { decode, encode } from "../support/text.ts";
import { starterFor } from "../workspace/starter_for.ts";
import { SHAPES } from "./self_test_shapes.ts";

/** `found` is all that can be said of a language that has no starter to try. */
type State = "works" | "found" | "missing" | "broken";

export interface LanguageHealth {
  id: string;
  name: string;
  state: State;
  version: string | null;
  problem: string | null;
  timeFactor: number;
  /** Empty unless they were asked for. */
  shapes: ShapeHealth[];
}

export interface ShapeHealth {
  shape: string;
  state: "works" | "refused" | "broken";
  problem: string | null;
}

interface Trying {
  language: Language;
  context: Context;
}

/** The CPU time of `workload` on the machine that the katas' limits were set on. */
const USUAL_MS = 45;

/** Builds and runs a language's starter, the way an attempt would be. */
export async function selfTest(
  { language, context, everyShape }: Trying & { everyShape?: boolean },
): Promise<LanguageHealth> {
  const shapes: ShapeHealth[] = [];
  const { id, name, timeFactor } = language;
  let version: string | null = null;
  const health = (state: State, problem: string | null = null): LanguageHealth => (
    { id, name, state, version, problem, timeFactor, shapes }
  );
  try {
    const [tool] = (await findTools(language, context)).values();
    if (tool) {
      const words = [tool.path, ...language.version ?? ["--version"]];
      const { stdout, stderr } = await runTool(words, { context });
      version = (stdout + stderr).match(/\d+\.\d+(\.\d+)?/)?.[0] ?? null;
    }
    if (!language.abilities?.starter) return health("found");
    const signature = parseSignature({ input: "n: int", returns: "int" });
    await runStarter({ signature }, "7\n", { language, context });
    for (const shape of everyShape && language.abilities.calls ? Object.keys(SHAPES) : []) {
      shapes.push(await tryShape(shape, { language, context }));
    }
    const broken = shapes.find(({ state }) => state === "broken");
    return broken ? health("broken", `${broken.shape}: ${broken.problem}`) : health("works");
  } catch (error) {
    context.signal.throwIfAborted();
    const problem = messageOf(error).trim().split("\n")[0];
    return health(error instanceof MissingTool ? "missing" : "broken", problem);
  }
}

async function tryShape(shape: string, trying: Trying): Promise<ShapeHealth> {
  const [written, input] = SHAPES[shape];
  const contract = parseContract(written);
  const refusal = (await abilityOf(trying.language, "calls"))!.refusal?.(contract);
  if (refusal) return { shape, state: "refused", problem: refusal };
  try {
    await runStarter({ contract }, writeCase(readTypedCase(input, contract), contract), trying);
    return { shape, state: "works", problem: null };
  } catch (error) {
    trying.context.signal.throwIfAborted();
    return { shape, state: "broken", problem: messageOf(error).trim().split("\n")[0] };
  }
}

async function runStarter(kata: Callable, input: string, trying: Trying): Promise<void> {
  const { language, context } = trying;
  const starter = await starterFor({ title: "Self-test", ...kata }, language);
  const file = join(
    shelfOf("self-test", context),
    `${await sha256(starter)}.${language.extensions[0]}`,
  );
  writeAtomically(file, starter);
  const program = await (await planFor({ file }, { context, ...kata })).build();
  const bounds = boundsFor({ timeMs: 10_000, memoryMb: 256, clock: "cpu" });
  await using runner = new Runner(program, { context, bounds });
  using run = await runner.run(encode(input));
  // What a starter returns need not fit, but it must get as far as returning it.
  if (run.code === 0 && (run.output.size > 0 || run.fault?.verdict === "WA")) return;
  throw new Error(`its starter does not run: ${decode(run.stderr()) || run.fault?.reason}`);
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

/** What `stress`, `growth` and `debug` have in common. */
import { type CoachOptions, tierOf } from "../coach/generated_inputs.ts";
import type { Supplied } from "../coach/stress/supplied_files.ts";
import { KataCode } from "../engine/kata_code.ts";
import { Trial } from "../engine/trial.ts";
import type { Kata } from "../kata/kata.ts";
import { Progress } from "../report/progress.ts";
import { UserError } from "../support/errors.ts";
import { shellWord } from "../support/shell_word.ts";
import type { Grading } from "../workspace/load_kata.ts";
import { coachedKata } from "./coached_kata.ts";
import { type CandidateCall, candidateOf } from "./judging_flags.ts";

export const GENERATOR_FLAGS = {
  seed: { value: "N", range: [0, 2 ** 32], help: "make the same inputs as an earlier run" },
  hard: { help: "use the bonus tier's limits" },
} as const;

export const BUDGET = { value: "SECONDS", range: [1, 86_400] } as const;

/** Unlike judging, these commands have no use for the reference in place of an attempt. */
export function attemptOf(kata: Kata, call: CandidateCall): ReturnType<typeof candidateOf> {
  const candidate = candidateOf(kata, call);
  if (kata.isBare && call.args[1] === undefined && !candidate.command) {
    throw new UserError(`FILE is missing. Name your attempt after ${call.args[0]}.`);
  }
  if (kata.supplied?.includes(candidate.file!)) {
    throw new UserError(
      `${candidate.file} would be tested against itself. Name the attempt, and give --brute and --generator other files.`,
    );
  }
  if (candidate.file || candidate.command) return candidate;
  const start = `${call.context.invocation} start ${shellWord(call.args[0])}`;
  throw new UserError(`You have no attempt at ${kata.name} yet. Name a file, or run: ${start}`);
}

type CoachFlags = Supplied & Grading & { budget?: number; seed?: number; hard?: boolean };

interface Coaching<State, Outcome> {
  coach(trial: Trial, options: CoachOptions<State>): Promise<Outcome>;
  /** Runs while the trial is open. `args` are `KATA [FILE]`, also where FILE alone was typed. */
  show?(outcome: Outcome, run: { trial: Trial; args: string[] }): Promise<void>;
  statusOf(state: State): string;
}

/** Builds the attempt, and has `coach` work on it with generated inputs and a progress line. */
export async function coachAttempt<State, Outcome>(
  call: CandidateCall & { flags: CoachFlags },
  { coach, show, statusOf }: Coaching<State, Outcome>,
): Promise<Outcome> {
  const { budget, seed, hard } = call.flags;
  const { kata, args } = await coachedKata(call);
  // A kata that cannot be used is refused before the user is sent to write an attempt.
  tierOf(kata, { hard: hard && !kata.sizes.customary });
  const candidate = attemptOf(kata, { ...call, args });
  await using code = new KataCode(kata, call.context);
  using waiting = new DisposableStack();
  const progress = waiting.use(new Progress("building"));
  await using trial = await Trial.open(code, candidate);
  const onProgress = (state: State): string => progress.status = statusOf(state);
  const outcome = await coach(trial, { budgetMs: budget && budget * 1000, seed, hard, onProgress });
  waiting.dispose();
  await show?.(outcome, { trial, args });
  return outcome;
}

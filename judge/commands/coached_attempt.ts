/** What `stress`, `growth` and `debug` have in common. */
import type { Parsed } from "../cli/flags.ts";
import type { Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { shellWord } from "../support/shell_word.ts";
import { type CANDIDATE_FLAGS, candidateOf } from "./judging_flags.ts";

export const GENERATOR_FLAGS = {
  seed: { value: "N", range: [0, 2 ** 32], help: "make the same inputs as an earlier run" },
  hard: { help: "use the bonus tier's limits" },
} as const;

export const BUDGET = { value: "SECONDS", range: [1, 86_400] } as const;

/** Unlike judging, these commands have no use for the reference in place of an attempt. */
export function attemptOf(
  kata: Kata,
  call: Parsed<typeof CANDIDATE_FLAGS> & { context: Context },
): ReturnType<typeof candidateOf> {
  const candidate = candidateOf(kata, call);
  if (candidate.file || candidate.command) return candidate;
  const start = `${call.context.invocation} start ${shellWord(call.args[0])}`;
  throw new UserError(`You have no attempt at ${kata.name} yet. Name a file, or run: ${start}`);
}

/** The katas that a round would take, in order. */
import type { Kata, KataSummary } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { orWarn, type Warn } from "../workspace/history_file.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { selectCases } from "../workspace/select_cases.ts";
import { blankStanding, readStandings } from "../workspace/standings.ts";
import { statusReader } from "../workspace/status.ts";
import { forInterview, inPracticeOrder, type Queued } from "./round.ts";
import { readTopics } from "./topics.ts";

export interface QueueOptions {
  /** Whether the user named a track or a topic, and so wants more than interview questions. */
  isNarrowed: boolean;
  context: Context;
  warn: Warn;
}

/** Those of `katas` that suit a round, each loaded only when it is asked for. Throws if none does. */
export async function* roundQueue(
  katas: KataSummary[],
  { isNarrowed, context, warn }: QueueOptions,
): AsyncGenerator<{ kata: Kata; queued: Queued }, undefined> {
  const statusOf = await statusReader(context, { warn });
  const standingOf = await readStandings(context).catch(orWarn(warn)) ?? blankStanding;
  const withStanding = (kata: KataSummary): Queued => (
    { ...kata, status: statusOf(kata.name), standing: standingOf(kata.name) }
  );
  const ordered = inPracticeOrder(katas.map(withStanding), readTopics({ warn }));
  let hasAny = false;
  for (const queued of isNarrowed ? ordered : forInterview(ordered)) {
    try {
      const kata = await loadKata(queued.folder, context);
      if (kata.grader.scorer) continue;
      // This refuses a kata with nothing to judge by, such as an import that came without cases.
      selectCases(kata, { context });
      hasAny = true;
      yield { kata, queued };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      warn(error.message);
    }
  }
  if (hasAny) return;
  const why = katas.length > 0 ? "Scored and broken katas have no rounds" : "No kata fits";
  throw new UserError(`${why}. See what there is: ${context.invocation} list`);
}

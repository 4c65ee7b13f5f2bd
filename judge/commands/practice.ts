import { defineCommand, SANDBOX_FLAG } from "../cli/command.ts";
import { FILTER_FLAGS, filtered } from "../cli/filter_flags.ts";
import { namedKata } from "../cli/named_kata.ts";
import { playRound } from "../cli/play_round.ts";
import type { Kata, KataSummary } from "../kata/kata.ts";
import { forInterview, inPracticeOrder, type Queued } from "../practice/round.ts";
import { readTopics } from "../practice/topics.ts";
import { print, printJson } from "../report/output.ts";
import { queueLines } from "../report/round.ts";
import { screenOf } from "../report/terminal.ts";
import { warner } from "../report/warner.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { listKatas } from "../workspace/collection.ts";
import { orWarn, type Warn } from "../workspace/history_file.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { selectCases } from "../workspace/select_cases.ts";
import { blankStanding, readStandings } from "../workspace/standings.ts";
import { statusReader } from "../workspace/status.ts";

const USUAL_MINUTES = "30";
const MOST_MINUTES = 1440;

export const command = defineCommand({
  usage: "practice [KATA]",
  about: "Runs a timed round on KATA, else on a due review or the next kata on the path.",
  flags: {
    ...FILTER_FLAGS,
    minutes: { value: "N", help: `how long the round lasts; ${USUAL_MINUTES} by default` },
    lang: { value: "LANG", help: "the starter's language; by default the one you used last" },
    ...SANDBOX_FLAG,
    queue: { help: "show the reviews that are scheduled, and start no round" },
    json: { help: "print the queue as one JSON object, and start no round" },
  },
  async run({ args: [query], flags, context }) {
    const allowedMs = readMinutes(flags.minutes ?? USUAL_MINUTES) * 60_000;
    const warn = warner(context);
    const named = query === undefined ? undefined : await namedKata(query, context);
    const katas = named ? [named] : filtered(listKatas(context).katas, flags);
    const ordered = await queueOf(katas, { context, warn });
    const playable = withRounds(flags.track || flags.topic ? ordered : forInterview(ordered), {
      context,
      warn,
    });
    if (!flags.json && !flags.queue) {
      const { kata } = (await playable.next()).value!;
      const { lang } = flags;
      return await playRound(kata, { query: query ?? kata.name, lang, allowedMs, context, warn });
    }
    const queue = await Array.fromAsync(playable, ({ queued }) => queued);
    if (flags.json) printJson({ queue: queue.map(queuedJson) });
    else print(...queueLines(queue, screenOf(context)));
  },
});

function readMinutes(text: string): number {
  const minutes = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (minutes > 0 && minutes <= MOST_MINUTES) return minutes;
  throw new UserError(
    `--minutes N must be a number above 0, up to ${MOST_MINUTES}, not "${text}".`,
  );
}

async function queueOf(
  katas: KataSummary[],
  { context, warn }: { context: Context; warn: Warn },
): Promise<Queued[]> {
  const statusOf = await statusReader(context, { warn });
  const standingOf = await readStandings(context).catch(orWarn(warn)) ?? blankStanding;
  const queued = (kata: KataSummary): Queued => (
    { ...kata, status: statusOf(kata.name), standing: standingOf(kata.name) }
  );
  return inPracticeOrder(katas.map(queued), readTopics({ warn }));
}

/** The katas that suit a round, each loaded only when it is asked for. Throws if there is none. */
async function* withRounds(
  queue: Queued[],
  { context, warn }: { context: Context; warn: Warn },
): AsyncGenerator<{ kata: Kata; queued: Queued }, undefined> {
  let hasAny = false;
  for (const queued of queue) {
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
  const why = queue.length > 0 ? "Scored and broken katas have no rounds" : "No kata fits";
  throw new UserError(`${why}. See what there is: ${context.invocation} list`);
}

function queuedJson({ name, status, standing: { dueAt } }: Queued): Record<string, unknown> {
  return { kata: name, status, due: dueAt === null ? null : new Date(dueAt).toISOString() };
}

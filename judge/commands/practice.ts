import { defineCommand, SANDBOX_FLAG } from "../cli/command.ts";
import { FILTER_FLAGS, filtered } from "../cli/filter_flags.ts";
import { namedKata } from "../cli/named_kata.ts";
import { playRound } from "../cli/play_round.ts";
import type { Queued } from "../practice/round.ts";
import { roundQueue } from "../practice/round_queue.ts";
import { MOST_MINUTES, roundLanguage, USUAL_MINUTES } from "../practice/round_steps.ts";
import { endStoredRound } from "../practice/stored_round.ts";
import { note } from "../report/note.ts";
import { print, printJson } from "../report/output.ts";
import { queueLines } from "../report/round.ts";
import { screenOf } from "../report/terminal.ts";
import { warner } from "../report/warner.ts";
import { UserError } from "../support/errors.ts";
import { listKatas } from "../workspace/collection.ts";
import { orWarn } from "../workspace/history_file.ts";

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
    const allowedMs = readMinutes(flags.minutes ?? String(USUAL_MINUTES)) * 60_000;
    const warn = warner(context);
    const named = query === undefined ? undefined : await namedKata(query, context);
    const katas = named ? [named] : filtered(listKatas(context).katas, flags);
    const isNarrowed = Boolean(flags.track || flags.topic);
    const playable = (): ReturnType<typeof roundQueue> =>
      roundQueue(katas, { isNarrowed, context, warn });
    if (!flags.json && !flags.queue) {
      const { lang } = flags;
      let { kata } = (await playable().next()).value!;
      // The page's round is graded only if this one can begin.
      await roundLanguage(kata, { lang, context });
      const ended = await endStoredRound(context, { warn }).catch(orWarn(warn));
      if (ended) {
        note(`The round on ${ended.round.kata} that was open in the page has ended.`);
        // Its review may have changed what is due.
        kata = (await playable().next()).value!.kata;
      }
      return await playRound(kata, { query: query ?? kata.name, lang, allowedMs, context, warn });
    }
    const queue = await Array.fromAsync(playable(), ({ queued }) => queued);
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

function queuedJson({ name, status, standing: { dueAt } }: Queued): Record<string, unknown> {
  return { kata: name, status, due: dueAt === null ? null : new Date(dueAt).toISOString() };
}

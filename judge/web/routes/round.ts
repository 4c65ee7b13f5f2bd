/** Timed rounds. They begin and end as the terminal's do, and last in the workspace in between. */
import { Hono } from "hono";
import * as v from "valibot";
import { aliasIndex } from "../../kata/aliases.ts";
import type { Kata } from "../../kata/kata.ts";
import { languageOf, loadLanguages } from "../../languages/language_table.ts";
import { byTopic, isOnTrack, tracksOf } from "../../practice/path.ts";
import type { Queued } from "../../practice/round.ts";
import { RoundFile } from "../../practice/round_file.ts";
import { roundQueue } from "../../practice/round_queue.ts";
import { beginRound, MOST_MINUTES, USUAL_MINUTES } from "../../practice/round_steps.ts";
import { endStoredRound, playedSoFar } from "../../practice/stored_round.ts";
import { readTopics } from "../../practice/topics.ts";
import { type Context, shownPath } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { newestAttempt } from "../../workspace/attempts.ts";
import { listKatas } from "../../workspace/collection.ts";
import { orWarn, writeHistory } from "../../workspace/history_file.ts";
import { loadKataToJudge } from "../../workspace/load_to_judge.ts";
import { starterLanguage } from "../../workspace/starter_for.ts";
import { AttemptFile } from "../attempt_file.ts";
import { bodyOf } from "../call.ts";
import { LastDebrief } from "../last_debrief.ts";
import type { OpenRound, RoundOffer, RoundRequest } from "../study_protocol.ts";
import type { Work } from "../work.ts";

const optionalText = v.optional(v.string());
const beginSchema = v.object({
  kata: optionalText,
  track: optionalText,
  topic: optionalText,
  difficulty: optionalText,
  language: optionalText,
  minutes: v.pipe(v.number(), v.gtValue(0), v.maxValue(MOST_MINUTES)),
});

export function roundRoutes(work: Work): Hono {
  const { context } = work;
  const routes = new Hono();
  let queue: Promise<unknown> = Promise.resolve();
  /** One change at a time, so that two tabs or two clicks begin one round, and end it once. */
  const inTurn = <T>(change: () => Promise<T>): Promise<T> => {
    const changed = queue.then(() => work.track(change));
    queue = changed.catch(() => {});
    return changed;
  };

  routes.get("/api/round", async (call) => call.json(await openRound(context)));
  routes.get("/api/round/offer", async (call) => call.json(await offer(call.req.query(), context)));
  routes.post("/api/round", async (call) => {
    const request = await bodyOf(call, beginSchema);
    await inTurn(() => begin(request, context));
    return call.json(await openRound(context));
  });
  routes.post("/api/round/end", async (call) => {
    // A tab that has been asleep must not end a later round.
    const { began } = await bodyOf(call, v.object({ began: v.number() }));
    await inTurn(async () => new RoundFile(context).read()?.began === began && await end(context));
    return call.json(await openRound(context));
  });
  routes.get("/api/round/debrief", (call) => call.json(new LastDebrief(context).read() ?? null));
  routes.post("/api/round/debrief/growth", async (call) => {
    return call.json(await work.track(() => new LastDebrief(context).growth()));
  });
  return routes;
}

async function openRound(context: Context): Promise<OpenRound | null> {
  const round = new RoundFile(context).read();
  if (!round) return null;
  const played = await playedSoFar(round, context).catch(orWarn());
  return {
    ...round,
    archived: round.archived && shownPath(round.archived, context),
    leftMs: round.began + round.allowedMs - Date.now(),
    isSolved: played?.ending === "solved",
  };
}

async function pick(
  { kata: name, track, topic, difficulty }: RoundRequest,
  context: Context,
): Promise<{ kata: Kata; queued: Queued }> {
  const { katas } = listKatas(context);
  const named = name && (katas.find((kata) => kata.name === name) ?? aliasIndex(katas)(name)[0]);
  if (name && !named) throw new UserError(`There is no kata called "${name}".`);
  const fitting = named
    ? [named]
    : katas.filter((kata) =>
      (!track || isOnTrack(kata, track)) && (!topic || kata.topic === topic) &&
      (!difficulty || kata.difficulty === difficulty)
    );
  if (fitting.length === 0) throw new UserError("No kata fits. Widen your choice.");
  const isNarrowed = Boolean(track || topic);
  return (await roundQueue(fitting, { isNarrowed, context, warn() {} }).next()).value!;
}

async function offer(request: RoundRequest, context: Context): Promise<RoundOffer> {
  const { katas } = listKatas(context);
  const languages = loadLanguages(context);
  const picked = await pick(request, context).catch((error) => {
    if (error instanceof UserError) return error;
    throw error;
  });
  const next = picked instanceof UserError ? undefined : picked.queued;
  const used = next && languageOf(newestAttempt(next.name, context) ?? "", languages);
  return {
    tracks: tracksOf(katas),
    topics: byTopic(katas.filter(({ topic }) => topic), readTopics())
      .flatMap(({ id, title, katas }) => katas.length > 0 ? [{ id, title }] : []),
    languages: languages.map(({ id, name }) => ({ id, name })),
    language: starterLanguage(used?.id, context).id,
    minutes: { usual: USUAL_MINUTES, most: MOST_MINUTES },
    pick: next
      ? { status: next.status, difficulty: next.difficulty, title: request.kata && next.title }
      : null,
    refusal: picked instanceof UserError ? picked.message : undefined,
    hasDebrief: new LastDebrief(context).read() !== undefined,
  };
}

async function begin(
  { minutes, language: lang, ...request }: v.InferOutput<typeof beginSchema>,
  context: Context,
): Promise<void> {
  const file = new RoundFile(context);
  if (file.read()) return;
  const kata = await loadKataToJudge((await pick(request, context)).kata.folder, context);
  // Only the history can tell this round of its solve, so an unusable one is refused first.
  await writeHistory(context, () => {});
  const round = await beginRound(kata, { lang, allowedMs: minutes * 60_000, context });
  file.write(round);
  // If this round ends with no debrief, an older one must not pass for it.
  new LastDebrief(context).remove();
  // The page would otherwise take the starter for another editor's doing, and offer the old text.
  (await AttemptFile.open(kata, { language: round.language, context })).read();
}

async function end(context: Context): Promise<void> {
  const ended = await endStoredRound(context);
  if (ended) new LastDebrief(context).keep(ended);
}

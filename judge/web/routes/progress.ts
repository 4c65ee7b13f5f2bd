/** What the history has to show: progress, and past runs with their sources. */
import { Hono } from "hono";
import { loadLanguages } from "../../languages/language_table.ts";
import { byTopic, isExtra } from "../../practice/path.ts";
import { roadmapOf } from "../../practice/roadmap.ts";
import { strengthByTopic } from "../../practice/strength.ts";
import { VERDICT_NAMES } from "../../report/failure.ts";
import { type Context, withShortPaths } from "../../support/context.ts";
import { decode, normalise } from "../../support/text.ts";
import { listKatas } from "../../workspace/collection.ts";
import { activity, pastRuns, sourceOfRun } from "../../workspace/history.ts";
import { notFound } from "../call.ts";
import type * as Shown from "../study_protocol.ts";
import { comingReviews, named, type Survey, survey } from "../survey.ts";
import type { Work } from "../work.ts";

export function progressRoutes({ context }: Work): Hono {
  const routes = new Hono();
  routes.get("/api/progress", async (call) => call.json(await progress(await survey(context))));
  routes.get("/api/runs", async (call) => {
    const { kata, limit } = call.req.query();
    return call.json(await shownRuns(context, { kata, limit: parseInt(limit ?? "") || undefined }));
  });
  routes.get("/api/runs/:run{[0-9]+}/source", async (call) => {
    const source = await sourceOfRun(Number(call.req.param("run")), context);
    if (!source) throw notFound("No source is kept for this run.");
    // As the editor would hold it.
    return call.json(decode(normalise(source)).replaceAll("\r", "\n"));
  });
  return routes;
}

async function progress(all: Survey): Promise<Shown.ProgressPage> {
  const { katas, topics, context } = all;
  // As on the map, a topic's extras do not count towards it.
  const underTopics = katas.filter((kata) => kata.topic && !isExtra(kata))
    .map(({ name, topic }) => ({ name, tags: [topic!] }));
  const strengths = await strengthByTopic(underTopics, context);
  const { solved, total } = roadmapOf(katas, { track: null, topics });
  return {
    topics: byTopic(katas, topics).flatMap((topic) =>
      strengths.filter(({ tag }) => tag === topic.id).map((each) => ({ ...each, ...named(topic) }))
    ),
    tags: await strengthByTopic(katas, context),
    activity: await activity(context),
    reviews: await comingReviews(all),
    solved,
    total,
  };
}

async function shownRuns(
  context: Context,
  wanted: { kata?: string; limit?: number },
): Promise<Shown.ShownRun[]> {
  const titles = new Map(listKatas(context).katas.map(({ name, title }) => [name, title]));
  const languages = new Map(loadLanguages(context).map(({ id, name }) => [id, name]));
  return (await pastRuns(context, wanted)).map((run) => ({
    ...run,
    title: titles.get(run.kata) ?? null,
    verdictName: VERDICT_NAMES[run.verdict] ?? run.verdict,
    languageName: run.language && (languages.get(run.language) ?? run.language),
    diagnosis: run.diagnosis && withShortPaths(run.diagnosis, context),
  }));
}

/** The collection, the roadmap, progress and past runs. Nothing here changes the workspace. */
import { Hono } from "hono";
import { loadLanguages } from "../../languages/language_table.ts";
import { byTopic, isExtra, isOnTrack, MAIN_TRACK, tracksOf } from "../../practice/path.ts";
import { roadmapOf, type Stage, stageOf, type Step } from "../../practice/roadmap.ts";
import { strengthByTopic } from "../../practice/strength.ts";
import { readTopics, type Topic } from "../../practice/topics.ts";
import { VERDICT_NAMES } from "../../report/failure.ts";
import { type Context, withShortPaths } from "../../support/context.ts";
import { decode, normalise } from "../../support/text.ts";
import { listKatas } from "../../workspace/collection.ts";
import { activity, pastRuns, sourceOfRun } from "../../workspace/history.ts";
import { orWarn } from "../../workspace/history_file.ts";
import { blankStanding, readStandings } from "../../workspace/standings.ts";
import { statusReader } from "../../workspace/status.ts";
import { notFound } from "../call.ts";
import { listed, veiler } from "../listed.ts";
import { markdownHtml } from "../markdown_html.ts";
import type * as Shown from "../study_protocol.ts";
import type { Work } from "../work.ts";

/** The katas with their statuses, the topics, and what is wrong with any of them. */
interface Survey {
  katas: Step[];
  topics: Topic[];
  warnings: string[];
  context: Context;
}

export function studyRoutes({ context }: Work): Hono {
  const routes = new Hono();
  routes.get("/api/katas", async (call) => call.json(await home(await survey(context))));
  routes.get("/api/progress", async (call) => call.json(await progress(await survey(context))));
  routes.get("/api/roadmap", async (call) => {
    return call.json(roadmapPage(await survey(context), call.req.query("track")));
  });
  routes.get("/api/roadmap/:topic", async (call) => {
    const wanted = { id: call.req.param("topic"), track: call.req.query("track") };
    return call.json(topicPage(await survey(context), wanted));
  });
  routes.get("/api/katas/:kata/place", async (call) => {
    return call.json(placeOf(call.req.param("kata"), await survey(context)));
  });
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

async function survey(context: Context): Promise<Survey> {
  const { katas, broken: warnings } = listKatas(context);
  const warn = (warning: string): void => void warnings.push(warning);
  const statusOf = await statusReader(context, { warn });
  return {
    katas: katas.map(veiler(context)).map((kata) => ({ ...kata, status: statusOf(kata.name) })),
    topics: readTopics({ warn }),
    warnings: warnings.map((warning) => withShortPaths(warning, context)),
    context,
  };
}

function named({ id, title }: Topic): Shown.Named {
  return { id, title };
}

function kataLink({ name, title, difficulty }: Step): Shown.KataLink {
  return { name, title, difficulty };
}

async function comingReviews({ katas, context }: Survey): Promise<Shown.ComingReview[]> {
  const standingOf = await readStandings(context).catch(orWarn()) ?? blankStanding;
  return katas.flatMap((kata) => {
    const { dueAt } = standingOf(kata.name);
    return dueAt === null ? [] : [{ ...kataLink(kata), dueAt }];
  }).sort((a, b) => a.dueAt - b.dueAt);
}

async function home(all: Survey): Promise<Shown.Home> {
  const { katas, topics, warnings } = all;
  const whole = roadmapOf(katas, { track: null, topics });
  return {
    katas: whole.topics.flatMap(({ katas }) => katas).map(listed),
    topics: whole.topics.map(named),
    next: roadmapOf(katas, { track: MAIN_TRACK, topics }).next,
    reviews: await comingReviews(all),
    warnings,
  };
}

function roadmapPage({ katas, topics, warnings }: Survey, wanted?: string): Shown.RoadmapPage {
  const tracks = tracksOf(katas);
  if (wanted && !tracks.includes(wanted)) throw notFound(`There is no track called "${wanted}".`);
  const roadmap = roadmapOf(katas, { track: wanted || (tracks[0] ?? null), topics });
  const next = katas.find(({ name }) => name === roadmap.next);
  const outside = new Set(
    byTopic(katas, topics).filter(({ id }) => !roadmap.topics.some((stage) => stage.id === id)),
  );
  const shown = ({ katas: _, lesson: __, ...topic }: Stage, isOutside: boolean): Shown.MapTopic => (
    { ...topic, isOutside, buildsOn: isOutside ? [] : topic.buildsOn }
  );
  // A topic of another track stands just before the first that builds on it.
  const onMap = roadmap.topics.flatMap((stage) => {
    const needed = [...outside].filter(({ id }) => stage.buildsOn.includes(id));
    needed.forEach((section) => outside.delete(section));
    const counted = needed.map((section) =>
      stageOf({ ...section, katas: section.katas.filter((kata) => !isExtra(kata)) })
    );
    return [...counted.map((each) => shown(each, true)), shown(stage, false)];
  });
  return { ...roadmap, tracks, topics: onMap, next: next ? listed(next) : null, warnings };
}

function topicPage(all: Survey, { id, track }: { id: string; track?: string }): Shown.TopicPage {
  const sections = byTopic(all.katas, all.topics);
  const section = sections.find((each) => each.id === id);
  if (!section) throw notFound(`There is no topic called "${id}".`);
  const shownTrack = [track, ...tracksOf(section.katas)]
    .find((each) => each && section.katas.some((kata) => isOnTrack(kata, each)));
  const counts = (kata: Step): boolean => !shownTrack || isOnTrack(kata, shownTrack);
  const { katas, lesson, ...stage } = stageOf({ ...section, katas: section.katas.filter(counts) });
  return {
    ...stage,
    // The page sets the title itself.
    lessonHtml: lesson && markdownHtml(lesson.replace(/.*/, ""), id),
    buildsOn: sections.filter((other) => section.buildsOn.includes(other.id)).map(named),
    leadsTo: sections.filter(({ buildsOn, katas }) => buildsOn.includes(id) && katas.length > 0)
      .map(named),
    katas: katas.map(listed),
    more: section.katas.filter((kata) => !counts(kata)).map(listed),
  };
}

function placeOf(name: string, { katas, topics }: Survey): Shown.KataPlace {
  const kata = katas.find((each) => each.name === name);
  if (!kata?.topic) return { topic: null, next: null };
  const sections = byTopic(katas, topics);
  const path = sections.flatMap(({ katas }) => katas);
  const [track = MAIN_TRACK] = tracksOf([kata]);
  const at = path.indexOf(kata);
  const next = [...path.slice(at + 1), ...path.slice(0, at)]
    .find((each) => isOnTrack(each, track) && ["new", "tried"].includes(each.status));
  const topic = named(sections.find(({ id }) => id === kata.topic)!);
  return { topic, next: next ? kataLink(next) : null };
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

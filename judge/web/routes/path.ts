/** The katas along the path: the home page, the roadmap and its topics. */
import { Hono } from "hono";
import { byTopic, isExtra, isOnTrack, MAIN_TRACK, tracksOf } from "../../practice/path.ts";
import { roadmapOf, type Stage, stageOf, type Step } from "../../practice/roadmap.ts";
import { notFound } from "../call.ts";
import { listed } from "../listed.ts";
import { markdownHtml } from "../markdown_html.ts";
import type * as Shown from "../study_protocol.ts";
import { comingReviews, kataLink, named, type Survey, survey } from "../survey.ts";
import type { Work } from "../work.ts";

export function pathRoutes({ context }: Work): Hono {
  const routes = new Hono();
  routes.get("/api/katas", async (call) => call.json(await home(await survey(context))));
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
  return routes;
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

import { type Command, defineCommand, JSON_FLAG } from "../cli/command.ts";
import { bareName } from "../kata/aliases.ts";
import { searched } from "../kata/search.ts";
import { byTopic, MAIN_TRACK, type Section, tracksOf } from "../practice/path.ts";
import { roadmapOf, type Stage, stageOf, type Step } from "../practice/roadmap.ts";
import { readTopics } from "../practice/topics.ts";
import { note } from "../report/note.ts";
import { print, printJson } from "../report/output.ts";
import { roadmapLines, stageLines } from "../report/roadmap.ts";
import { screenOf } from "../report/terminal.ts";
import { warner } from "../report/warner.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { didYouMean } from "../support/suggest.ts";
import { listKatas } from "../workspace/collection.ts";
import { namesAKata } from "../workspace/find_kata.ts";
import { statusReader } from "../workspace/status.ts";
import type * as Judging from "./judge.ts";

const WORD = "roadmap";

const roadmap = defineCommand({
  usage: "roadmap [TRACK|TOPIC...]",
  about: "Shows a track's topics in learning order, with your progress and the next kata; or a\n" +
    `topic's lesson and katas. The track is ${MAIN_TRACK} by default; short is the Blind 75.`,
  flags: JSON_FLAG,
  async run({ args, flags, context }) {
    const warn = warner(context);
    const { katas: summaries, broken } = listKatas(context);
    broken.forEach(warn);
    const statusOf = await statusReader(context, { warn });
    const katas = summaries.map((kata): Step => ({ ...kata, status: statusOf(kata.name) }));
    const topics = readTopics({ warn });
    const tracks = tracksOf(katas);
    const screen = { ...screenOf(context), topics };
    const query = args.join(" ").toLowerCase() || MAIN_TRACK;
    if (query !== MAIN_TRACK && !tracks.includes(query)) {
      const stage = stageOf(topicCalled(query, { sections: byTopic(katas, topics), tracks }));
      if (flags.json) return printJson({ topic: { ...stageJson(stage), lesson: stage.lesson } });
      return print(...await stageLines(stage, screen));
    }
    const shown = roadmapOf(katas, { track: tracks.includes(query) ? query : null, topics });
    if (flags.json) return printJson({ ...shown, tracks, topics: shown.topics.map(stageJson) });
    const otherTracks = tracks.filter((track) => track !== query);
    print(...roadmapLines(shown, { ...screen, otherTracks }));
  },
});

/** A kata that the user called `roadmap` keeps the word, unless a track or a topic follows it. */
export const command: Command = async (words, context) => {
  if (!namesAKata(WORD, context) || words.some((word) => isTrackOrTopic(word, context))) {
    return await roadmap(words, context);
  }
  note(`"${WORD}" is your own kata. For the path: ${context.invocation} ${WORD} ${MAIN_TRACK}`);
  const judging: typeof Judging = await import(import.meta.resolve("./judge.ts"));
  return await judging.command([WORD, ...words], context);
};

function isTrackOrTopic(word: string, context: Context): boolean {
  const { katas } = listKatas(context);
  const topics = byTopic(katas, readTopics()).map(({ id }) => id);
  return [MAIN_TRACK, ...tracksOf(katas), ...topics].includes(word);
}

function topicCalled(
  query: string,
  { sections, tracks }: { sections: Section<Step>[]; tracks: string[] },
): Section<Step> {
  const exact = sections.find(({ id, title }) =>
    [id, title].map(bareName).includes(bareName(query))
  );
  const asKatas = sections.map((section) => ({ ...section, name: section.id, tags: [] }));
  const fitting = exact ? [exact] : searched(asKatas, query);
  const [first] = fitting;
  if (fitting.length === 1) return sections.find(({ id }) => id === first.id)!;
  const idsOf = (some: Section<Step>[]): string[] => some.map(({ id }) => id);
  if (first) throw new UserError(`"${query}" fits ${idsOf(fitting).join(", ")}. Choose one.`);
  const known = [...tracks, ...idsOf(sections)];
  const advice = didYouMean(query, known) || ` Choose from ${known.join(", ")}.`;
  throw new UserError(`There is no track or topic called "${query}".${advice}`);
}

function stageJson({ lesson: _, katas, ...stage }: Stage): Record<string, unknown> {
  return { ...stage, katas: katas.map(({ folder: _, ...kata }) => kata) };
}

import { harmless, oneLine } from "../check/visible.ts";
import { isExtra } from "../practice/path.ts";
import type { Roadmap, Stage, Step, Tally } from "../practice/roadmap.ts";
import type { Topic } from "../practice/topics.ts";
import { shellWord } from "../support/shell_word.ts";
import { counted } from "../support/text.ts";
import type { Screen } from "./failure.ts";
import { kataRows } from "./listing.ts";
import type * as Markdown from "./markdown.ts";
import { paragraphs, table } from "./table.ts";

const BAR_WIDTH = 10;

/** `topics` are all that there are, since a stage may build on one that its track leaves out. */
export type RoadmapScreen = Screen & { topics: Topic[] };

export function roadmapLines(
  roadmap: Roadmap,
  screen: RoadmapScreen & { otherTracks: string[] },
): string[] {
  const { paint, otherTracks } = screen;
  const { track, topics, next, due } = roadmap;
  const current = topics.find((stage) => next !== null && stage.next === next);
  const rows = topics.map((stage) => {
    const { title, solved, total } = stage;
    const isDone = total > 0 && solved === total;
    const filled = total && Math.floor(BAR_WIDTH * solved / total);
    const mark = stage === current ? paint("cyan", "→") : isDone ? paint("green", "✓") : " ";
    return [
      `${mark} ${stage === current ? paint("bold", oneLine(title)) : oneLine(title)}`,
      paint("green", "━".repeat(filled)) + paint("dim", "·".repeat(BAR_WIDTH - filled)),
      total > 0 ? `${solved}/${total}` : "extra",
      paint("dim", foundationsOf(stage, screen)),
    ];
  });
  const head = ["", "", "", topics.some(({ buildsOn }) => buildsOn.length > 0) ? "builds on" : ""];
  const steps = [
    ...due > 0 ? [[`${counted(due, "review")} due:`, "practice"]] : [],
    ...current?.lesson ? [["Read the lesson:", `roadmap ${current.id}`]] : [],
    ...nextStep(roadmap),
    ...otherTracks.map((other) => [`The ${other} track:`, `roadmap ${other}`]),
  ];
  return paragraphs([
    [
      heading(track === null ? "All katas" : `The ${track} track`, { ...screen, ...roadmap }),
      ...table([head.map((text) => paint("dim", text)), ...rows], { align: "llrl" }),
    ],
    stepLines(steps, screen),
  ]);
}

/** A topic's lesson, and its katas below it. */
export async function stageLines(stage: Stage, screen: RoadmapScreen): Promise<string[]> {
  const { paint } = screen;
  const { markdownLines }: typeof Markdown = await import(import.meta.resolve("./markdown.ts"));
  const [title, ...lesson] = markdownLines(stage.lesson ?? `# ${stage.title}`, screen);
  const foundations = foundationsOf(stage, screen);
  const aside = (kata: Step): string =>
    !isExtra(kata) ? "" : kata.followUpTo ? "follow-up" : "extra";
  const rowOf = await kataRows(stage.katas, { paint, aside });
  return paragraphs([
    [title, ...foundations ? [paint("dim", `Builds on: ${foundations}`)] : [], ...lesson],
    stage.lesson === null ? ["This topic has no lesson."] : [],
    [heading("Katas", { ...screen, ...stage })],
    stage.katas.map(rowOf),
    stepLines(nextStep(stage), screen),
  ]);
}

function heading(title: string, { paint, solved, total }: Screen & Tally): string {
  return `${paint("bold", title)} · ${solved} of ${total} solved`;
}

function foundationsOf({ buildsOn }: Topic, { topics }: RoadmapScreen): string {
  return oneLine(
    buildsOn.map((id) => topics.find((topic) => topic.id === id)?.title ?? id).join(", "),
  );
}

function nextStep({ next }: Tally): string[][] {
  return next === null ? [] : [["Next kata:", `show ${shellWord(next)}`]];
}

function stepLines(steps: string[][], { paint, context }: Screen): string[] {
  return table(
    steps.map((
      [label, words],
    ) => [label, paint("cyan", harmless(`${context.invocation} ${words}`))]),
  );
}

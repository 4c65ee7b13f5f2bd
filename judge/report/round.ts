import { harmless } from "../check/visible.ts";
import type { Growth } from "../coach/growth/growth.ts";
import { hasGenerator, type Kata } from "../kata/kata.ts";
import { GRADE_WORDS } from "../practice/grade_words.ts";
import type { Queued } from "../practice/round.ts";
import type { Round } from "../practice/round_file.ts";
import type { Debrief } from "../practice/round_steps.ts";
import { shownPath } from "../support/context.ts";
import { minutesAndSeconds } from "../support/units.ts";
import type { Screen } from "./failure.ts";
import { growthSummary } from "./growth.ts";
import { type KataScreen, suggested, when } from "./next_steps.ts";
import { indented, table } from "./table.ts";

export const NOT_MEASURED = "not measured";

const ENDINGS = { solved: "Solved", time: "Time is up", quit: "Stopped" };

/** What follows the statement when a round begins. */
export function briefingLines(
  { file, archived, wasLink }: Round,
  { paint, context }: Screen,
): string[] {
  const shown = (path: string): string => harmless(shownPath(path, context));
  return [
    ...archived ? [paint("dim", `Your earlier attempt is kept as ${shown(archived)}`)] : [],
    ...archived && wasLink
      ? [`${shown(file)} was a link, and is now a file. What it led to is untouched.`]
      : [],
    `Write your solution in ${paint(["bold", "cyan"], shown(file))}`,
  ];
}

export function endingInWords({ ending, onlySamples }: Debrief): string {
  return ending === "solved" && onlySamples ? "Samples passed" : ENDINGS[ending];
}

export function growthInWords(measured: Growth | undefined, kata: Kata): string {
  if (measured) return growthSummary(measured);
  return hasGenerator(kata) ? NOT_MEASURED : `${NOT_MEASURED}: the kata has no generator`;
}

export function debriefLines(debrief: Debrief & { growth: string }, screen: KataScreen): string[] {
  const { kata, ending, time, tries, hints, hintCount, peeked, growth, review } = debrief;
  const { topic, tags, lesson } = debrief;
  const { paint } = screen;
  const rows = [
    ["time", `${minutesAndSeconds(time.elapsedMs)} of ${minutesAndSeconds(time.allowedMs)}`],
    ["tries", String(tries)],
    ["hints", `${hints} of ${hintCount}${peeked ? ", and the editorial" : ""}`],
    ["growth", growth],
    ["review", review ? `${when(review.dueAt)} (${GRADE_WORDS[review.grade]})` : "not scheduled"],
    ...topic ? [["topic", harmless(topic)]] : [],
    ...tags.length > 0 ? [["tags", harmless(tags.join(", "))]] : [],
  ].map(([label, value]) => [paint("dim", label), value]);
  const reading = (usage: string): string[][] =>
    debrief.hasEditorial ? [["Read the editorial:", usage]] : [];
  const steps = ending === "solved"
    ? [...reading("hint KATA"), ["Another round:", "practice"]]
    : [["Keep going:", "KATA --watch"], ...reading("hint KATA --editorial")];
  if (ending !== "solved" && lesson) steps.push(["Read the lesson:", `roadmap ${lesson}`]);
  const title = paint(["bold", ending === "solved" ? "green" : "yellow"], endingInWords(debrief));
  return [
    `${paint("bold", `Debrief · ${harmless(kata)}`)} · ${title}`,
    "",
    ...indented(table(rows)),
    "",
    ...indented(table(steps.map(([label, usage]) => [label, suggested(usage, screen)]))),
  ];
}

/** The kata that a round would pick, and every review that is scheduled. */
export function queueLines(queue: Queued[], { paint, context }: Screen): string[] {
  const rows = queue.flatMap(({ name, difficulty, standing: { dueAt } }) =>
    dueAt === null ? [] : [[harmless(name), difficulty ?? "", `due ${when(dueAt)}`]]
  );
  return [
    ...rows.length > 0 ? table(rows) : ["No review is scheduled yet."],
    "",
    `Next up is ${harmless(queue[0].name)}:  ${paint("cyan", `${context.invocation} practice`)}`,
  ];
}

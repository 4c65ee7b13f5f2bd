/** The path with the user's progress on it, for whatever draws it. */
import type { KataSummary } from "../kata/kata.ts";
import type { Status } from "../workspace/status.ts";
import { byTopic, isExtra, isOnTrack, MAIN_TRACK, type Section } from "./path.ts";
import type { Topic } from "./topics.ts";

export type Step = KataSummary & { status: Status };

export interface Tally {
  solved: number;
  total: number;
  due: number;
  /** The name of the first kata that is not solved. */
  next: string | null;
}

/** Its katas include the extras, and its tally does not. */
export type Stage = Section<Step> & Tally;

export interface Roadmap extends Tally {
  /** `null` for the whole collection. */
  track: string | null;
  topics: Stage[];
}

export function roadmapOf(
  katas: Step[],
  { track, topics }: { track: string | null; topics: Topic[] },
): Roadmap {
  const counts = (kata: Step): boolean => track === null || isOnTrack(kata, track);
  const shown = katas.filter((kata) => counts(kata) || (track === MAIN_TRACK && isExtra(kata)));
  const sections = byTopic(shown, topics).filter(({ katas }) => katas.length > 0);
  return {
    track,
    ...tallyOf(sections.flatMap(({ katas }) => katas).filter(counts)),
    topics: sections.map((section) => ({ ...section, ...tallyOf(section.katas.filter(counts)) })),
  };
}

/** One topic, on any track. Its extras come next once the rest are solved. */
export function stageOf(section: Section<Step>): Stage {
  const { katas } = section;
  const { next } = tallyOf(katas.filter((kata) => !isExtra(kata)).concat(katas.filter(isExtra)));
  return { ...section, ...tallyOf(katas), next };
}

function tallyOf(katas: Step[]): Tally {
  const open = katas.filter(({ status }) => status === "new" || status === "tried");
  return {
    solved: katas.length - open.length,
    total: katas.length,
    due: katas.filter(({ status }) => status === "due").length,
    next: open[0]?.name ?? null,
  };
}

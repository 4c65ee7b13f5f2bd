/** What the server tells the screens for studying. Types only, so that the client may import them. */
import type { Tally } from "../practice/roadmap.ts";
import type { Round } from "../practice/round_file.ts";
import type { Debrief } from "../practice/round_steps.ts";
import type { Topic as Strength } from "../practice/strength.ts";
import type { Topic } from "../practice/topics.ts";
import type { Activity, PastRun } from "../workspace/history.ts";
import type { Collection, Listed } from "./protocol.ts";

export type { Activity };

export type Named = Pick<Topic, "id" | "title">;
export type KataLink = Pick<Listed, "name" | "title" | "difficulty">;

export interface ComingReview extends KataLink {
  /** In milliseconds since 1970. */
  dueAt: number;
}

export interface Home extends Collection {
  /** Every scheduled review, the earliest first. */
  reviews: ComingReview[];
}

export type MapTopic = Omit<Topic, "lesson"> & Tally & {
  /** Whether it is on the map only because a topic of the track builds on it. */
  isOutside: boolean;
};

export interface RoadmapPage extends Omit<Tally, "next"> {
  /** `null` where no kata names a track, and the map is of the whole collection. */
  track: string | null;
  tracks: string[];
  /** In learning order. */
  topics: MapTopic[];
  next: Listed | null;
  warnings: string[];
}

export interface TopicPage extends Named, Tally {
  lessonHtml: string | null;
  buildsOn: Named[];
  leadsTo: Named[];
  /** Those that the tally counts, and the rest of the topic. */
  katas: Listed[];
  more: Listed[];
}

/** Where a kata stands on the path. */
export interface KataPlace {
  topic: Named | null;
  /** The next unsolved kata on its track. */
  next: KataLink | null;
}

export interface ShownRun extends PastRun {
  /** The kata's title, unless it has left the collection. */
  title: string | null;
  /** The verdict and the language in words. */
  verdictName: string;
  languageName: string | null;
}

export interface ProgressPage {
  topics: (Strength & Named)[];
  tags: Strength[];
  activity: Activity[];
  reviews: ComingReview[];
  solved: number;
  total: number;
}

export interface RoundRequest {
  kata?: string;
  track?: string;
  topic?: string;
  difficulty?: string;
}

/** What a round would be on, in no more detail than leaves its method open. */
export interface RoundOffer {
  tracks: string[];
  topics: Named[];
  languages: { id: string; name: string }[];
  /** The language of the newest attempt. */
  language: string;
  minutes: { usual: number; most: number };
  /** The title is given only to a user who named the kata. */
  pick: Pick<Listed, "status" | "difficulty"> & { title?: string } | null;
  /** Why there is no pick. */
  refusal?: string;
  hasDebrief: boolean;
}

export interface OpenRound extends Round {
  /** By the server's clock, which may not be the browser's. It is negative once the time is up. */
  leftMs: number;
  isSolved: boolean;
}

export interface DebriefPage extends Debrief, Pick<Round, "file" | "began" | "archived"> {
  /** The ending in words. */
  headline: string;
  /** Absent until it has been measured. */
  growth?: string;
}

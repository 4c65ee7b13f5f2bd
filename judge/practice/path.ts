/** The order in which to learn the katas: by topic, and within one by place. */
import type { KataSummary } from "../kata/kata.ts";
import type { Topic } from "./topics.ts";

type Placed = Pick<KataSummary, "topic" | "place" | "tracks">;

export interface Section<T> extends Topic {
  katas: T[];
}

/** The track that `roadmap` and `practice` follow unless told otherwise. */
export const MAIN_TRACK = "interview";

const NO_TOPIC = "other";

/** Every topic with its katas; then topics that have no lesson; then the katas without a topic. */
export function byTopic<T extends Placed>(katas: T[], topics: Topic[]): Section<T>[] {
  const members = Map.groupBy(katas, ({ topic }) => topic ?? NO_TOPIC);
  const untaught = [...members.keys()].filter((id) => !topics.some((topic) => topic.id === id))
    .sort((a, b) => Number(a === NO_TOPIC) - Number(b === NO_TOPIC) || (a < b ? -1 : 1))
    .map((id) => {
      const title = id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
      return { id, title, buildsOn: [], lesson: null };
    });
  const placeOf = ({ place }: T): number => place ?? Number.MAX_VALUE;
  return [...topics, ...untaught].map((topic) => ({
    ...topic,
    katas: members.get(topic.id)?.sort((a, b) => placeOf(a) - placeOf(b)) ?? [],
  }));
}

export function inPathOrder<T extends Placed>(katas: T[], topics: Topic[]): T[] {
  return byTopic(katas, topics).flatMap((section) => section.katas);
}

export function isOnTrack({ tracks }: Placed, track: string): boolean {
  return tracks?.includes(track) ?? false;
}

/** More practice in a topic, on no track. */
export function isExtra({ topic, tracks }: Placed): boolean {
  return topic !== undefined && !tracks?.length;
}

/** The tracks that katas declare, the main one first. */
export function tracksOf(katas: Placed[]): string[] {
  return [...new Set(katas.flatMap(({ tracks = [] }) => tracks))]
    .sort((a, b) => Number(b === MAIN_TRACK) - Number(a === MAIN_TRACK) || (a < b ? -1 : 1));
}

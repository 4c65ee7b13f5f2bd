import type { KataSummary } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { pastReviews } from "../workspace/reviews.ts";
import { isDue, readStandings } from "../workspace/standings.ts";
import { memoryModel } from "./schedule.ts";

export interface Topic {
  tag: string;
  katas: number;
  solved: number;
  due: number;
  /** From 0 to 1: the mean chance of recalling its katas now, where an unsolved one counts as 0. */
  strength: number;
}

/** The tags under which something has been tried, the strongest first. */
export async function strengthByTopic(
  katas: Pick<KataSummary, "name" | "tags">[],
  context: Context,
): Promise<Topic[]> {
  const standingOf = await readStandings(context);
  const reviewsOf = Map.groupBy(await pastReviews(context), ({ kata }) => kata);
  const memoryOf = await memoryModel();
  const recallOf = (kata: string): number => {
    const reviews = reviewsOf.get(kata);
    if (standingOf(kata).solvedAt === null || reviews?.at(-1)?.grade === "again") return 0;
    return reviews ? memoryOf(reviews).recallAt(Date.now()) : 1;
  };
  const tagged = katas.flatMap(({ name, tags }) =>
    [...new Set(tags.map((tag) => tag.toLowerCase()))].map((tag) => ({ tag, ...standingOf(name) }))
  );
  return [...Map.groupBy(tagged, ({ tag }) => tag)]
    .filter(([, members]) => members.some(({ triedAt }) => triedAt !== null))
    .map(([tag, members]) => ({
      tag,
      katas: members.length,
      solved: members.filter(({ solvedAt }) => solvedAt !== null).length,
      due: members.filter(isDue).length,
      strength: members.reduce((sum, { kata }) => sum + recallOf(kata), 0) / members.length,
    }))
    .sort((a, b) => b.strength - a.strength || (a.tag < b.tag ? -1 : 1));
}

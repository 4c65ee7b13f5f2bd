/** The log of reviews. A schedule is worked out from it afresh, so no library's state is stored. */
import type { Context } from "../support/context.ts";
import { type Database, readHistory, writeHistory } from "./history_file.ts";
import { changeStanding, standingIn } from "./standings.ts";

export type Grade = "again" | "hard" | "good" | "easy";

export interface Review {
  kata: string;
  /** In milliseconds since 1970. */
  at: number;
  grade: Grade;
  tries: number;
  hints: number;
  /** Known only in a practice round. */
  elapsedMs: number | null;
}

/** Logs a review, and returns when the next is due: what `dueAfter` makes of all the kata's. */
export function recordReview(
  review: Review,
  { context, dueAfter }: { context: Context; dueAfter(reviews: Review[]): number },
): Promise<number> {
  return writeHistory(context, (database) => {
    database.prepare(
      "INSERT INTO reviews VALUES (NULL, :kata, :at, :grade, :tries, :hints, :elapsedMs)",
    ).run({ ...review });
    const dueAt = dueAfter(reviewsIn(database).filter(({ kata }) => kata === review.kata));
    const standing = standingIn(database, review.kata);
    changeStanding(database, { ...standing, dueAt, hints: 0, peeked: false });
    return dueAt;
  });
}

/** Every review, oldest first. */
export async function pastReviews(context: Context): Promise<Review[]> {
  return await readHistory(context, reviewsIn) ?? [];
}

function reviewsIn(database: Database): Review[] {
  return database.prepare(
    "SELECT kata, at, grade, tries, hints, elapsed_ms AS elapsedMs FROM reviews ORDER BY at, id",
  ).all() as unknown as Review[];
}

/** Spaced repetition: how a round is graded, and when its kata comes back. */
import { DefaultScheduler, Rating } from "ts-fsrs";
import type { Kata } from "../kata/kata.ts";
import { hasOnlySamples } from "../kata/only_samples.ts";
import type { Context } from "../support/context.ts";
import { DAY_MS } from "../support/units.ts";
import { type Grade, recordReview, type Review } from "../workspace/reviews.ts";
import { updateStanding } from "../workspace/standings.ts";

const RATINGS = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good, easy: Rating.Easy };
const MANY_TRIES = 6;

export interface Outcome {
  solved: boolean;
  /** Different sources that built and were judged, the accepted one included. */
  tries: number;
  hints: number;
  /** Whether the editorial or the reference was opened before the solve. */
  peeked: boolean;
  /** Known only in a practice round. */
  time?: { elapsedMs: number; allowedMs: number };
}

export interface Scheduled {
  grade: Grade;
  dueAt: number;
}

/** What one kata's reviews, oldest first, say about the user's memory of it. */
export interface Memory {
  dueAt: number;
  /** The estimated chance, from 0 to 1, of recalling it at that time. */
  recallAt(time: number): number;
}

export function gradeOf({ solved, tries, hints, peeked, time }: Outcome): Grade {
  if (!solved || peeked) return "again";
  if (hints > 0 || tries >= MANY_TRIES) return "hard";
  return time && tries <= 2 && time.elapsedMs <= time.allowedMs / 3 ? "easy" : "good";
}

/** Grades the outcome, logs it, and sets the kata's next review. Samples alone cannot grade one. */
export async function scheduleReview(
  kata: Kata,
  { outcome, at = Date.now(), context }: { outcome: Outcome; at?: number; context: Context },
): Promise<Scheduled | undefined> {
  if (hasOnlySamples(kata)) {
    // A review that is scheduled already would otherwise stay due for ever.
    const change = () => ({ dueAt: null, hints: 0, peeked: false });
    await updateStanding(kata.name, { context, change });
    return undefined;
  }
  const memoryOf = await memoryModel();
  const { tries, hints, time } = outcome;
  const grade = gradeOf(outcome);
  const elapsedMs = time?.elapsedMs ?? null;
  const review = { kata: kata.name, at, grade, tries, hints, elapsedMs };
  const dueAfter = (reviews: Review[]): number => memoryOf(reviews).dueAt;
  return { grade, dueAt: await recordReview(review, { context, dueAfter }) };
}

export async function memoryModel(): Promise<(reviews: Pick<Review, "at" | "grade">[]) => Memory> {
  // Steps of minutes suit flash cards. A kata takes half an hour, so it waits at least a day.
  const scheduler = await DefaultScheduler({ enableShortTerm: false, maximumInterval: 365 });
  return (reviews) => {
    let card = scheduler.newCard({ now: new Date(reviews[0].at) });
    for (const { at, grade } of reviews) {
      card = scheduler.review({ card, grade: RATINGS[grade], now: new Date(at) }).card;
    }
    const last = reviews.at(-1)!.at;
    return {
      dueAt: Math.max(card.dueAt.getTime(), last + DAY_MS),
      recallAt: (time) => scheduler.model.forgettingCurve(card, Math.max(0, time - last) / DAY_MS),
    };
  };
}

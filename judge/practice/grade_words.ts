import type { Grade } from "../workspace/reviews.ts";

/** Why a review comes when it does, for the debrief in the terminal and in the page. */
export const GRADE_WORDS: Record<Grade, string> = {
  again: "not solved on your own",
  hard: "solved with a hint or many tries",
  good: "solved without help",
  easy: "solved with ease",
};

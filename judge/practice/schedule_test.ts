import { deepEqual, equal, ok } from "node:assert/strict";
import type { Grade } from "../workspace/reviews.ts";
import { gradeOf, memoryModel } from "./schedule.ts";

const DAY = 86_400_000;
const memoryOf = await memoryModel();

/** The days between reviews, for a user who does each on the day that it is due. */
function intervals(grades: Grade[]) {
  const reviews: { at: number; grade: Grade }[] = [];
  let at = Date.UTC(2026, 0, 1);
  return grades.map((grade) => {
    reviews.push({ at, grade });
    const last = at;
    at = memoryOf(reviews).dueAt;
    return (at - last) / DAY;
  });
}

Deno.test("grades follow the table in the manual", () => {
  const clean = { solved: true, tries: 1, hints: 0, peeked: false };
  const time = (elapsedMs: number) => ({ time: { elapsedMs, allowedMs: 30 } });
  const outcomes = [
    [{ solved: false, ...time(1) }, "again"],
    [{ peeked: true, ...time(1) }, "again"],
    [{ hints: 1, ...time(1) }, "hard"],
    [{ tries: 6 }, "hard"],
    [{ tries: 5 }, "good"],
    [{}, "good"],
    [time(11), "good"],
    [{ tries: 3, ...time(10) }, "good"],
    [{ tries: 2, ...time(10) }, "easy"],
  ] as const;
  for (const [change, grade] of outcomes) equal(gradeOf({ ...clean, ...change }), grade);
});

Deno.test("a better grade waits longer, from a day to a year", () => {
  const firsts = (["again", "hard", "good", "easy"] as const).map((grade) => intervals([grade])[0]);
  deepEqual(firsts, firsts.toSorted((a, b) => a - b));
  ok(firsts[0] === 1 && firsts[2] > 1 && firsts[3] > firsts[2]);
  const steady = intervals(Array(12).fill("good"));
  ok(steady[1] > steady[0] && steady[2] > steady[1]);
  equal(Math.round(Math.max(...steady)), 365);
  const lapsed = intervals(["good", "good", "good", "again"]);
  ok(lapsed[3] < lapsed[2]);
});

Deno.test("a kata is due when recall has fallen to about nine in ten", () => {
  const { dueAt, recallAt } = memoryOf([{ at: DAY, grade: "good" }]);
  ok(Math.abs(recallAt(dueAt) - 0.9) < 0.02);
  ok(recallAt(DAY) > recallAt(dueAt) && recallAt(dueAt) > recallAt(10 * dueAt));
});

Deno.test("reviews at one moment, or a clock put back, break nothing", () => {
  const { dueAt, recallAt } = memoryOf([{ at: DAY, grade: "again" }, { at: DAY, grade: "easy" }]);
  ok(dueAt >= 2 * DAY && recallAt(0) <= 1);
});

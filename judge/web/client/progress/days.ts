/** The history's activity by calendar day. */
import type { Activity } from "../../study_protocol.ts";
import { daysAhead } from "../shared/dates.ts";

export type Day = Omit<Activity, "at">;

/** By how many days ago each was. */
export function byDay(activity: Activity[], now: number): Map<number, Day> {
  const days = new Map<number, Day>();
  for (const { at, runs, accepted } of activity) {
    const ago = -daysAhead(at, now);
    const day = days.get(ago) ?? { runs: 0, accepted: 0 };
    days.set(ago, { runs: day.runs + runs, accepted: day.accepted + accepted });
  }
  return days;
}

/** Runs of days with no gap. The present one is not broken until today is over. */
export function streaksOf(days: Map<number, Day>): { present: number; longest: number } {
  const lengthFrom = (ago: number): number => {
    let length = 0;
    while (days.has(ago + length)) length++;
    return length;
  };
  const ends = [...days.keys()].filter((ago) => !days.has(ago - 1));
  return { present: lengthFrom(0) || lengthFrom(1), longest: Math.max(0, ...ends.map(lengthFrom)) };
}

/** Days and times in words, in the browser's time zone. */
import { counted } from "../../../support/text.ts";
import { DAY_MS } from "../../../support/units.ts";

/** How many midnights lie between now and `time`: 1 for tomorrow, -1 for yesterday. */
export function daysAhead(time: number, now: number = Date.now()): number {
  const [then, today] = [time, now].map((each) => new Date(each).setHours(0, 0, 0, 0));
  // A day on which the clocks change is an hour longer or shorter.
  return Math.round((then - today) / DAY_MS);
}

/** The date so many days from today: the reverse of `daysAhead`. */
export function dateAhead(days: number): Date {
  const date = new Date();
  date.setDate(date.getDate() + days);
  return date;
}

/** `today`, `tomorrow`, `in 5 days`, `3 days ago`. */
export function dayInWords(time: number): string {
  const days = daysAhead(time);
  if (Math.abs(days) <= 1) return ["yesterday", "today", "tomorrow"][days + 1];
  return days > 0 ? `in ${counted(days, "day")}` : `${counted(-days, "day")} ago`;
}

/** `Mar 1, 14:05`, with the year if it is another. */
export function moment(time: string | number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
  return date.toLocaleString(undefined, { year, month: "short", day: "numeric", ...clock });
}

/** A package's points in words, for the terminal and the page alike. */
import type { Points } from "../engine/result.ts";

export function pointsText({ earned, max, min }: Omit<Points, "groups">): string {
  const short = (points: number): number => Number(points.toFixed(4));
  if (min !== undefined) return `${short(earned)} points (the best is ${short(min)})`;
  return `${short(earned)}${max === null ? "" : ` of ${short(max)}`} points`;
}

/** The groups that can earn something, each with its points. */
export function groupPoints(points: Points | undefined): Map<string, string> {
  const worthy = points?.groups.filter(({ max }) => max !== 0) ?? [];
  return new Map(worthy.map((group) => [group.name, pointsText(group)]));
}

/** Why groups earned nothing, whatever their own cases did. */
export function barredSentences(points: Points | undefined): string[] {
  const barred = points?.groups.filter(({ needs, max }) => needs && max !== 0) ?? [];
  const clause = (names: string[], [one, many]: [string, string]): string =>
    `${names.join(", ").replace(/, (?!.*, )/, " and ")} ${names.length === 1 ? one : many}`;
  return Array.from(
    Map.groupBy(barred, ({ needs }) => clause(needs!, ["passes", "pass"])),
    ([condition, groups]) =>
      `${clause(groups.map(({ name }) => name), ["earns", "earn"])} nothing until ${condition}.`,
  );
}

/** Choosing a practice round's kata, and clearing the desk for it. */
import { extname, join } from "node:path";
import { DIFFICULTIES, type KataSummary } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { readBytes, statOf, writeAtomically, writeNew } from "../support/files.ts";
import { decode } from "../support/text.ts";
import { isDue, type Standing } from "../workspace/standings.ts";
import type { Status } from "../workspace/status.ts";

export interface Queued extends KataSummary {
  status: Status;
  standing: Standing;
}

/**
 * The order to practise in: what is due, the longest overdue first; what is new; what was begun and
 * left; the rest by their next review; and what is solved and has none.
 * New katas go from easy to hard, and among equals the least practised topics come first.
 */
export function inPracticeOrder(katas: Queued[]): Queued[] {
  const begun = katas.filter(({ status }) => status !== "new").flatMap(({ tags }) => tags);
  const rankOf = ({ status, standing, difficulty, tags }: Queued): number[] => {
    if (standing.dueAt !== null) return [isDue(standing) ? 0 : 3, standing.dueAt, 0];
    const touchedAt = Math.max(standing.triedAt ?? 0, standing.roundAt ?? 0);
    if (status !== "new") return [status === "solved" ? 4 : 2, touchedAt, 0];
    const practised = begun.filter((tag) => tags.includes(tag)).length;
    return [1, DIFFICULTIES.indexOf(difficulty ?? "medium"), practised];
  };
  return katas.map((kata) => ({ kata, rank: rankOf(kata) }))
    .sort(({ rank: a }, { rank: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
    .map(({ kata }) => kata);
}

/** Puts `starter` in `file`, once what was there is safe in the archive. Returns the copy's path. */
export function startAfresh(
  file: string,
  { kata, starter, context }: { kata: string; starter: string; context: Context },
): string | undefined {
  if (writeNew(file, starter)) return undefined;
  const earlier = readBytes(file);
  if (decode(earlier) === starter) return undefined;
  const saved = (statOf(file)?.mtime ?? new Date()).toISOString().slice(0, 19).replaceAll(":", "-");
  for (let copies = 1;; copies++) {
    const name = `${saved}${copies > 1 ? `.${copies}` : ""}${extname(file)}`;
    const copy = join(context.workspace, kata, "archive", name);
    if (!writeNew(copy, earlier)) continue;
    writeAtomically(file, starter);
    return copy;
  }
}

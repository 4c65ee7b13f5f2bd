/** Choosing a practice round's kata, and clearing the desk for it. */
import { extname, join } from "node:path";
import { DIFFICULTIES, type KataSummary } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { readBytes, statOf, writeAtomically, writeNew } from "../support/files.ts";
import { decode } from "../support/text.ts";
import { fileStamp } from "../support/units.ts";
import { isDue, type Standing } from "../workspace/standings.ts";
import type { Status } from "../workspace/status.ts";
import { inPathOrder, isExtra, isOnTrack, MAIN_TRACK } from "./path.ts";
import type { Topic } from "./topics.ts";

export interface Queued extends KataSummary {
  status: Status;
  standing: Standing;
}

/**
 * The katas that suit an interview round, and any whose review is scheduled. Where none is an
 * interview question, as in a collection of the user's own, all do.
 */
export function forInterview(katas: Queued[]): Queued[] {
  const isQuestion = (kata: Queued): boolean => isOnTrack(kata, MAIN_TRACK) || isExtra(kata);
  if (!katas.some(isQuestion)) return katas;
  return katas.filter((kata) => isQuestion(kata) || kata.standing.dueAt !== null);
}

/**
 * The order to practise in: what is due, the longest overdue first; what is new; what was begun and
 * left; the rest by their next review; and what is solved and has none.
 * New katas follow the path, and its extras come after it. Those without a topic go from easy to
 * hard, and among equals the least practised tags come first.
 */
export function inPracticeOrder(katas: Queued[], topics: Topic[]): Queued[] {
  const begun = katas.filter(({ status }) => status !== "new").flatMap(({ tags }) => tags);
  const rankOf = (kata: Queued): number[] => {
    const { status, standing, difficulty, tags, topic } = kata;
    if (standing.dueAt !== null) return [isDue(standing) ? 0 : 3, standing.dueAt, 0];
    const touchedAt = Math.max(standing.triedAt ?? 0, standing.roundAt ?? 0);
    if (status !== "new") return [status === "solved" ? 4 : 2, touchedAt, 0];
    if (topic) return [1, isExtra(kata) ? -1 : -2, 0];
    const practised = begun.filter((tag) => tags.includes(tag)).length;
    return [1, DIFFICULTIES.indexOf(difficulty ?? "medium"), practised];
  };
  return inPathOrder(katas, topics).map((kata) => ({ kata, rank: rankOf(kata) }))
    .sort(({ rank: a }, { rank: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
    .map(({ kata }) => kata);
}

export function archiveOf(kata: string, { workspace }: Context): string {
  return join(workspace, kata, "archive");
}

/** Puts `starter` in `file`, once what was there is safe in the archive. Returns the copy's path. */
export function startAfresh(
  file: string,
  { kata, starter, context }: { kata: string; starter: string; context: Context },
): string | undefined {
  if (writeNew(file, starter)) return undefined;
  const earlier = readBytes(file);
  // Written again all the same: it must be the newest attempt, and no link.
  if (decode(earlier) === starter) return void writeAtomically(file, starter);
  const savedAt = statOf(file)?.mtime ?? new Date();
  const saved = fileStamp(savedAt);
  for (let copies = 1;; copies++) {
    const name = `${saved}${copies > 1 ? `.${copies}` : ""}${extname(file)}`;
    const copy = join(archiveOf(kata, context), name);
    if (!writeNew(copy, earlier)) continue;
    Deno.utimeSync(copy, savedAt, savedAt);
    writeAtomically(file, starter);
    return copy;
  }
}

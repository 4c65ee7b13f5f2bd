/** How a round begins and ends, in the terminal and in the page. */
import { findTools } from "../build/toolchain.ts";
import { type Growth, growth, type GrowthProgress } from "../coach/growth/growth.ts";
import type { KataCode } from "../engine/kata_code.ts";
import type { Verdict } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import { hasGenerator, type Kata } from "../kata/kata.ts";
import { hasOnlySamples } from "../kata/only_samples.ts";
import type { Language } from "../languages/language.ts";
import { languageOf, loadLanguages } from "../languages/language_table.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { isFile } from "../support/files.ts";
import { attemptPath, newestAttempt } from "../workspace/attempts.ts";
import { orWarn, type Warn } from "../workspace/history_file.ts";
import { claimName } from "../workspace/own_name.ts";
import { readStandings, updateStanding } from "../workspace/standings.ts";
import { starterFor, starterLanguage } from "../workspace/starter_for.ts";
import { editorialOf } from "./hints.ts";
import { startAfresh } from "./round.ts";
import type { Round } from "./round_file.ts";
import { type Outcome, type Scheduled, scheduleReview } from "./schedule.ts";
import { readTopics } from "./topics.ts";

export const USUAL_MINUTES = 30;
export const MOST_MINUTES = 1440;
const GROWTH_BUDGET_MS = 2000;

export interface RoundOptions {
  lang?: string;
  allowedMs: number;
  context: Context;
  warn?: Warn;
}

/** What the user did in a round. */
export interface Played {
  ending: "solved" | "time" | "quit";
  endedAt: number;
  tries: number;
  /** Of the last run, if there was one. */
  verdict?: Verdict;
  /** The hints that were shown, in case the history could not count them. */
  hints?: number;
}

export interface Debrief extends Required<Outcome>, Pick<Played, "ending"> {
  kata: string;
  title: string;
  hintCount: number;
  hasEditorial: boolean;
  onlySamples: boolean;
  isWorthTiming: boolean;
  /** These were hidden while the round lasted. */
  topic?: string;
  tags: string[];
  /** The topic's id, where it has a lesson. */
  lesson?: string;
  /** Absent if nothing was tried, there are only samples, or the history cannot be used. */
  review?: Scheduled;
}

/** The language that a round on `kata` would be in. Throws if it is unknown, or not installed. */
export async function roundLanguage(
  kata: Kata,
  { lang, context }: Pick<RoundOptions, "lang" | "context">,
): Promise<Language> {
  const used = languageOf(newestAttempt(kata.name, context) ?? "", loadLanguages(context));
  const language = starterLanguage(lang ?? used?.id, context);
  await findTools(language, context);
  return language;
}

/** Writes a fresh starter, closes the kata's help, and starts the clock. */
export async function beginRound(kata: Kata, options: RoundOptions): Promise<Round> {
  const { allowedMs, context, warn } = options;
  // Whatever could stop the round is found before the user's file is touched.
  const language = await roundLanguage(kata, options);
  const file = attemptPath(kata.name, language, context);
  const starter = await starterFor(kata, language);
  claimName(kata, context);
  const wasLink = isFile(file) && Deno.lstatSync(file).isSymlink;
  const archived = startAfresh(file, { kata: kata.name, starter, context });
  const began = Date.now();
  const change = () => ({ roundAt: began, hints: 0, peeked: false });
  await updateStanding(kata.name, { context, change }).catch(orWarn(warn));
  const { name, title } = kata;
  return { kata: name, title, language: language.id, file, archived, wasLink, began, allowedMs };
}

/** Grades the round and schedules its review, unless nothing was judged and no help was taken. */
export async function endRound(
  kata: Kata,
  options: { round: Round; played: Played; context: Context; warn?: Warn },
): Promise<Debrief> {
  const { round: { began, allowedMs }, played, context, warn } = options;
  const { ending, endedAt, tries, verdict } = played;
  // Help that was asked for in another terminal counts too.
  const standing = (await readStandings(context).catch(orWarn(warn)))?.(kata.name);
  const outcome = {
    solved: ending === "solved",
    tries,
    peeked: standing?.peeked ?? false,
    hints: Math.max(played.hints ?? 0, standing?.hints ?? 0),
    time: { elapsedMs: Math.min(allowedMs, endedAt - began), allowedMs },
  };
  const review = verdict || outcome.hints > 0 || outcome.peeked
    ? await scheduleReview(kata, { outcome, at: endedAt, context }).catch(orWarn(warn))
    : undefined;
  const topic = readTopics().find(({ id }) => id === kata.topic);
  return {
    ...outcome,
    kata: kata.name,
    title: kata.title,
    ending,
    review,
    hintCount: editorialOf(kata).hints.length,
    hasEditorial: kata.files.editorial !== undefined,
    onlySamples: hasOnlySamples(kata),
    isWorthTiming: outcome.solved || (ending === "time" && verdict === "TLE"),
    topic: topic?.title ?? kata.topic,
    lesson: topic?.id,
    tags: kata.tags,
  };
}

/** A quick measure of the round's attempt, where there can be one. */
export async function roundGrowth(
  code: KataCode,
  { file, onProgress }: { file: string; onProgress?(progress: GrowthProgress): void },
): Promise<Growth | undefined> {
  if (!hasGenerator(code.kata)) return undefined;
  try {
    await using trial = await Trial.open(code, { file });
    return await growth(trial, { budgetMs: GROWTH_BUDGET_MS, onProgress });
  } catch (error) {
    if (error instanceof UserError || code.context.signal.aborted) return undefined;
    throw error;
  }
}

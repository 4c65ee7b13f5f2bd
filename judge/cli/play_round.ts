import { findTools } from "../build/toolchain.ts";
import { growth } from "../coach/growth/growth.ts";
import { KataCode } from "../engine/kata_code.ts";
import { Trial } from "../engine/trial.ts";
import { hasGenerator, type Kata } from "../kata/kata.ts";
import { hasOnlySamples } from "../kata/only_samples.ts";
import { languageOf, loadLanguages } from "../languages/language_table.ts";
import { helpSoFar } from "../practice/hints.ts";
import { startAfresh } from "../practice/round.ts";
import { scheduleReview } from "../practice/schedule.ts";
import { readTopics } from "../practice/topics.ts";
import { growthStatus, growthSummary } from "../report/growth.ts";
import { print } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { briefingLines, debriefLines } from "../report/round.ts";
import { statementLines } from "../report/statement.ts";
import { screenOf } from "../report/terminal.ts";
import { type Context, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { isFile } from "../support/files.ts";
import { attemptPath, newestAttempt } from "../workspace/attempts.ts";
import { orWarn, type Warn } from "../workspace/history_file.ts";
import { loadKataToJudge } from "../workspace/load_to_judge.ts";
import { claimName } from "../workspace/own_name.ts";
import { readStandings, updateStanding } from "../workspace/standings.ts";
import { starterFor, starterLanguage } from "../workspace/starter_for.ts";
import { watchAttempt } from "./watch/watch_attempt.ts";

const GROWTH_BUDGET_MS = 2000;

export interface RoundOptions {
  /** The kata as the user would name it. */
  query: string;
  lang?: string;
  allowedMs: number;
  context: Context;
  warn: Warn;
}

/** One round, from the statement to the debrief. Returns the exit status. */
export async function playRound({ folder }: Kata, options: RoundOptions): Promise<number> {
  const { query, allowedMs, context, warn } = options;
  const kata = await loadKataToJudge(folder, context);
  const screen = { ...screenOf(context), query };
  const statement = statementLines(kata, { ...screen, hidesTags: true });
  const desk = await prepareDesk(kata, options);
  const began = Date.now();
  const change = () => ({ roundAt: began, hints: 0, peeked: false });
  await updateStanding(kata.name, { context, change }).catch(orWarn(warn));
  print(...statement, "", ...briefingLines(desk, screen));

  await using code = new KataCode(kata, context);
  const call = { args: [query, shownPath(desk.file, context)], flags: {}, passed: [], context };
  const watched = await watchAttempt(code, { call, warn, deadline: began + allowedMs });
  const { ending, tries, last } = watched;
  const solved = ending === "solved";
  // Help that was asked for in another terminal counts too.
  const standing = (await readStandings(context).catch(orWarn(warn)))?.(kata.name);
  const elapsedMs = Math.min(allowedMs, (solved ? last!.began : Date.now()) - began);
  const outcome = {
    solved,
    tries,
    peeked: standing?.peeked ?? false,
    hints: Math.max(watched.hints, standing?.hints ?? 0),
    time: { elapsedMs, allowedMs },
  };
  const wasPlayed = last !== undefined || outcome.hints > 0 || outcome.peeked;
  const review = wasPlayed
    ? await scheduleReview(kata, { outcome, context }).catch(orWarn(warn))
    : undefined;
  const { hintCount } = await helpSoFar(kata, { context, warn });
  const isWorthTiming = solved || (ending === "time" && last?.report.verdict === "TLE");
  const growth = isWorthTiming ? await growthOf(code, desk.file) : "not measured";
  const hasEditorial = kata.files.editorial !== undefined;
  const debrief = { kata: kata.name, ending, ...outcome, hintCount, hasEditorial, growth, review };
  const topic = readTopics().find(({ id }) => id === kata.topic);
  const labels = { topic: topic?.title ?? kata.topic, lesson: topic?.id, tags: kata.tags };
  print("", ...debriefLines({ ...debrief, ...labels, onlySamples: hasOnlySamples(kata) }, screen));
  return last !== undefined && !solved ? 1 : 0;
}

/** Whatever could stop the round is found before the user's file is touched. */
async function prepareDesk(
  kata: Kata,
  { lang, context }: RoundOptions,
): Promise<{ file: string; archived?: string; wasLink: boolean }> {
  const used = languageOf(newestAttempt(kata.name, context) ?? "", loadLanguages(context));
  const language = starterLanguage(lang ?? used?.id, context);
  await findTools(language, context);
  const file = attemptPath(kata.name, language, context);
  const starter = await starterFor(kata, language);
  claimName(kata, context);
  const wasLink = isFile(file) && Deno.lstatSync(file).isSymlink;
  return { file, wasLink, archived: startAfresh(file, { kata: kata.name, starter, context }) };
}

async function growthOf(code: KataCode, file: string): Promise<string> {
  if (!hasGenerator(code.kata)) return "not measured: the kata has no generator";
  using progress = new Progress("timing");
  try {
    await using trial = await Trial.open(code, { file });
    const measured = await growth(trial, {
      budgetMs: GROWTH_BUDGET_MS,
      onProgress: (state) => progress.status = growthStatus(state),
    });
    return growthSummary(measured);
  } catch (error) {
    if (error instanceof UserError || code.context.signal.aborted) return "not measured";
    throw error;
  }
}

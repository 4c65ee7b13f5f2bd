import { dirname } from "node:path";
import { KataCode } from "../../engine/kata_code.ts";
import { defaultJobs } from "../../engine/limits.ts";
import { decidingCase, type Report } from "../../engine/result.ts";
import { Trial } from "../../engine/trial.ts";
import type { Case, Kata } from "../../kata/kata.ts";
import { hasOnlySamples } from "../../kata/only_samples.ts";
import { type Context, shownPath } from "../../support/context.ts";
import { textOrder } from "../../support/text.ts";
import { loadKataToJudge } from "../../workspace/load_to_judge.ts";
import { selectCases } from "../../workspace/select_cases.ts";
import { judgeAttempt } from "../judge_attempt.ts";
import type { HandedIn } from "./class_files.ts";
import { privateCopy } from "./private_copy.ts";

export interface MarkOptions {
  context: Context;
  hard?: boolean;
  jobs?: number;
  failFast?: boolean;
  allCases?: boolean;
  /** The report on an attempt that could not be run. */
  unjudged(error: unknown): Report;
  onWarning(warning: string): void;
  onMarked(count: number): void;
}

/** A person's reports on one kata, the one that counts first. */
export type Cell = Report[];

export interface Marks {
  katas: string[];
  rows: { person: string; cells: Cell[] }[];
}

type Column = Pick<Kata, "name" | "folder">;
type Paper = { kata: Kata; cases: Case[] };

/** Judges every attempt, several at once. Nothing that goes wrong with one costs another its verdict. */
export async function markClass(
  { people, katas, attempts }: { people: string[]; katas: Column[]; attempts: HandedIn[] },
  options: MarkOptions,
): Promise<Marks> {
  const { context, hard } = options;
  const papers = new Map<string, Promise<Paper>>();
  let [memoryMb, isScored] = [1, false];
  // One by one, since a package's time limit may have to be measured.
  for (const { folder } of katas) {
    const paper = paperOf(folder, { context, hard });
    papers.set(folder, paper);
    const kata = (await paper.catch(() => undefined))?.kata;
    memoryMb = Math.max(memoryMb, kata?.memoryLimitMb ?? 0);
    isScored ||= kata?.grader.scorer !== undefined;
    if (kata && hasOnlySamples(kata)) {
      options.onWarning(
        `${shownPath(folder, context)} has only samples, so passing proves little.`,
      );
    }
  }
  const all = options.jobs ?? defaultJobs(memoryMb);
  // A solver is timed by the wall clock, so a neighbour could cost it points.
  const length = isScored ? 1 : Math.min(all, attempts.length);
  const jobs = Math.floor(all / length);
  const reports = new Map<HandedIn, Report>();
  // Kata by kata, so that a kata's hooks are started once by each worker.
  const queue = attempts.toSorted((a, b) => textOrder(a.kata.folder, b.kata.folder)).values();
  const work = async (): Promise<void> => {
    let code: KataCode | undefined;
    const putAway = async (): Promise<void> => {
      await code?.[Symbol.asyncDispose]();
      code = undefined;
    };
    for (const attempt of queue) {
      if (context.signal.aborted) break;
      const report = await papers.get(attempt.kata.folder)!.then(async ({ kata, cases }) => {
        if (code?.kata !== kata) await putAway();
        code ??= new KataCode(kata, context);
        return await mark(attempt, { ...options, code, cases, jobs });
      }).catch(options.unjudged);
      // A checker that has hung on one person's output would not be asked again.
      if (report.verdict === "JE") await putAway();
      const candidate = shownPath(attempt.file, context);
      reports.set(attempt, { ...report, kata: attempt.kata.name, candidate });
      options.onMarked(reports.size);
    }
    await putAway();
  };
  await Promise.all(Array.from({ length }, work));
  context.signal.throwIfAborted();
  const byPerson = Map.groupBy(attempts, ({ person }) => person);
  const cellOf = (person: string, { folder }: Column): Cell =>
    (byPerson.get(person) ?? []).filter(({ kata }) => kata.folder === folder)
      .map((attempt) => reports.get(attempt)!).sort(bestFirst);
  return {
    katas: katas.map(({ name }) => name),
    rows: people.map((person) => ({ person, cells: katas.map((kata) => cellOf(person, kata)) })),
  };
}

/** The marker's own cases are no part of the kata. */
async function paperOf(
  folder: string,
  { context, hard }: Pick<MarkOptions, "context" | "hard">,
): Promise<Paper> {
  const kata = await loadKataToJudge(folder, context);
  const cases = selectCases(kata, { context, hard }).filter(({ group }) => group !== "own");
  return { kata, cases };
}

async function mark(
  { file, beside }: HandedIn,
  options: MarkOptions & { code: KataCode; cases: Case[] },
): Promise<Report> {
  const { code, cases, context, jobs, failFast, allCases } = options;
  const copy = await privateCopy(file, { beside, context });
  await using trial = await Trial.open(code, { file: copy });
  const skipAfterTimeOuts = !allCases;
  const judging = { cases, jobs, failFast, skipAfterTimeOuts, isMarked: true };
  const report = await judgeAttempt(trial, judging);
  const restored = (text: string): string =>
    text.replaceAll(dirname(copy), () => shownPath(dirname(file), context));
  const deciding = decidingCase(report.cases);
  for (const result of report.cases) {
    // Kept for every failure of a whole class, the texts would fill the memory.
    if (result !== deciding) delete result.evidence;
    else if (result.evidence) {
      result.evidence = { ...result.evidence, texts: {}, stderr: restored(result.evidence.stderr) };
    }
  }
  return { ...report, buildMessage: report.buildMessage && restored(report.buildMessage) };
}

export function pointsOf({ score, points }: Report): number | null {
  return score ?? points?.earned ?? null;
}

function bestFirst(a: Report, b: Report): number {
  const share = ({ passed, total }: Report): number => passed / (total || 1);
  return Number(b.verdict === "AC") - Number(a.verdict === "AC") ||
    (pointsOf(b) ?? 0) - (pointsOf(a) ?? 0) || share(b) - share(a);
}

import { dirname } from "node:path";
import { KataCode } from "../../engine/kata_code.ts";
import { defaultJobs } from "../../engine/limits.ts";
import { decidingCase, type Report } from "../../engine/result.ts";
import { Trial } from "../../engine/trial.ts";
import type { Case, Kata } from "../../kata/kata.ts";
import { hasOnlySamples } from "../../kata/only_samples.ts";
import { type Context, shownPath } from "../../support/context.ts";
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
  let memoryMb = 1;
  // One by one, since a package's time limit may have to be measured.
  for (const { folder } of katas) {
    const paper = paperOf(folder, { context, hard });
    papers.set(folder, paper);
    const kata = (await paper.catch(() => undefined))?.kata;
    memoryMb = Math.max(memoryMb, kata?.memoryLimitMb ?? 0);
    if (kata && hasOnlySamples(kata)) {
      options.onWarning(
        `${shownPath(folder, context)} has only samples, so passing proves little.`,
      );
    }
  }
  const all = options.jobs ?? defaultJobs(memoryMb);
  const length = Math.min(all, attempts.length);
  const jobs = Math.floor(all / length);
  const reports = new Map<HandedIn, Report>();
  const queue = attempts.values();
  const work = async (): Promise<void> => {
    for (const attempt of queue) {
      if (context.signal.aborted) return;
      const report = await papers.get(attempt.kata.folder)!
        .then((paper) => mark(attempt, { ...options, ...paper, jobs }))
        .catch(options.unjudged);
      const candidate = shownPath(attempt.file, context);
      reports.set(attempt, { ...report, kata: attempt.kata.name, candidate });
      options.onMarked(reports.size);
    }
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

async function mark({ file, beside }: HandedIn, options: MarkOptions & Paper): Promise<Report> {
  const { kata, cases, context, jobs, failFast, allCases } = options;
  const copy = await privateCopy(file, { beside, context });
  // Its own, since a checker that has hung on one person's output is not asked again.
  await using code = new KataCode(kata, context);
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

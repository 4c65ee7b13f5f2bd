import { join } from "node:path";
import { judgeCases, type JudgeOptions } from "../engine/judge_cases.ts";
import type { KataCode } from "../engine/kata_code.ts";
import type { LimitOverrides } from "../engine/limits.ts";
import type { Report } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import type { Case, Kata } from "../kata/kata.ts";
import type { Candidate } from "../languages/plan.ts";
import { remove } from "../support/files.ts";
import type { Findings, Place } from "./findings.ts";
import type { Turns } from "./turns.ts";

/** A kata under verification, as every check gets it. */
export interface Subject {
  kata: Kata;
  code: KataCode;
  findings: Findings;
  /** The fixtures that can be judged, in running order. */
  cases: Case[];
  /** How many cases may run at once. */
  jobs?: number;
  /** For candidates. Either they run side by side, or the cases of one do. */
  turns: Turns;
}

/** Builds a candidate and judges it, by default on all the fixtures. */
export async function judgeFile(
  { code, cases, jobs, turns }: Pick<Subject, "code" | "cases" | "jobs"> & { turns?: Turns },
  options: Candidate & LimitOverrides & JudgeOptions & { cases?: Case[] },
): Promise<Report> {
  using _turn = await turns?.take({ isLong: options.expectsTimeOut });
  await using trial = await Trial.open(code, options);
  const report = await judgeCases(trial, {
    cases,
    jobs: turns?.count === 1 ? jobs : 1,
    ...options,
  });
  code.context.signal.throwIfAborted();
  return report;
}

/** Starts all of `works` at once, and keeps their findings in order. */
export async function sideBySide<Result>(
  subject: Subject,
  works: ((subject: Subject) => Promise<Result>)[],
): Promise<Result[]> {
  const parts = works.map((work) => ({ work, findings: subject.findings.apart() }));
  const results = await inParallel(parts, {
    limit: parts.length,
    work: ({ work, findings }) => work({ ...subject, findings }),
  });
  for (const { findings } of parts) subject.findings.absorb(findings);
  return results;
}

/** What an author edits to change a case. */
export function placeOf({ source }: Case, { folder }: Kata): Place {
  if (source.kind === "text") return folder;
  if (source.kind === "listed") return { file: source.file, line: source.line };
  return source.kind === "files" ? source.input : source.manifest;
}

/** Where a case's answer is written out, if it is. */
export function answerPlaceOf({ source }: Case): Place | undefined {
  if (source.kind === "files") return source.expected;
  if (source.kind !== "listed" || source.expected === undefined) return undefined;
  return { file: source.file, line: source.answerLine };
}

/** A package follows its own format's rules, and is never written to. */
export function isPackage({ submissions }: Kata): boolean {
  return submissions !== undefined;
}

/** A short text on one line, or nothing if it is long. */
export function quotedIfShort(text: string): string | undefined {
  return text.length <= 80 ? JSON.stringify(text.trimEnd()) : undefined;
}

/** A temporary folder. */
export class Scratch implements Disposable {
  readonly folder: string = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "judge-verify-" }));

  path(...names: string[]): string {
    return join(this.folder, ...names);
  }

  [Symbol.dispose](): void {
    remove(this.folder);
  }
}

/** Maps `items` in order, `limit` at a time. After a fault it starts no more, and waits for the rest. */
export async function inParallel<Item, Result>(
  items: Item[],
  { limit, work }: { limit: number; work(item: Item): Promise<Result> },
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    try {
      for (let index; (index = next++) < items.length;) results[index] = await work(items[index]);
    } finally {
      next = items.length;
    }
  };
  for (const outcome of await Promise.allSettled(Array.from({ length: limit }, worker))) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
  return results;
}

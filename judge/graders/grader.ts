/** How a kind of kata decides on a case. A kata's format chooses its grader as it loads. */
import type { Comparison, Difference } from "../check/comparison.ts";
import { type Content, slice } from "../check/content.ts";
import { type Refusal, withLine } from "../languages/hook_protocol.ts";
import type { ScoreArgs } from "../library/hooks.ts";
import type { OwnCode } from "../own_code/own_code.ts";
import { badEnding, type Verdict } from "../process/bad_ending.ts";
import type { Limits } from "../process/limits.ts";
import type { Outcome, Runtime } from "../process/program.ts";
import type { Run, RunOptions } from "../process/run.ts";
import type { Runner } from "../process/runner.ts";
import { decode, normalise } from "../support/text.ts";

export interface Grader {
  /** What sets such a kata apart, in a word or two. */
  kind?: string;
  /** Whether each case must have an answer, is given one that it has, or has no use for one. */
  answers: "needed" | "optional" | "unused";
  /** Runs the candidate on one case. */
  judge(turn: Turn): Promise<Judged>;
  /** Present unless the candidate is talked to: judges an output that has been given already. */
  assess?(texts: Texts, code: Code): Promise<Assessment>;
  /** Present where a comparison, and not code, decides what is right. */
  comparison?: Comparison;
  /** The same comparison with another tolerance, where it can have one. */
  within?(tolerance: number): Grader;
  /** Present where answers earn points: an answer's, or why it is invalid. */
  scorer?(args: ScoreArgs, code: OwnCode): Promise<number | Refusal>;
  /** Whether the user has put it in place of the kata's own. */
  isUsers?: boolean;
  /** How many cases can run at once. */
  maxJobs?: number;
}

export interface Reference {
  /** What the kata's reference gives, if it has one. */
  referenceOn(
    input: Uint8Array,
  ): Promise<{ output: Uint8Array; reached: Outcome["reached"] } | undefined>;
}

export type Code = OwnCode & Reference;

/** In a package, each group of cases may be judged in its own way. */
export interface CaseRules {
  compare?: Comparison;
  validatorFlags?: string[];
}

export interface Texts {
  input: Uint8Array;
  expected?: Content;
  actual: Content;
  /** Whether `actual` is a function's result, with a line for each item of a list. */
  hasRows?: boolean;
  rules?: CaseRules;
}

/** A valid answer to a scored kata. */
export interface ScoredAnswer {
  /** The case's. */
  name: string;
  input: Uint8Array;
  answer: Uint8Array;
  score: number;
  late: boolean;
}

export interface Turn extends Omit<Texts, "actual" | "hasRows"> {
  code: Code;
  runner: Runner;
  running: RunOptions;
  runtime: Runtime;
  limits: Limits;
  onAnswer?(answer: Omit<ScoredAnswer, "name">): Promise<void>;
}

export interface Assessment {
  verdict: Verdict;
  score: number | null;
  /** The line of the output that is at fault. */
  line: number | null;
  reason: string | null;
  /** A package validator's score: points, or a share of the case's points. */
  credit?: { points?: number; share?: number };
  /** A valid answer to a scored kata that came after the time limit. */
  late?: boolean;
  /** In a dialogue: whether each side was waiting for the other. */
  deadlocked?: boolean;
  difference?: Difference;
}

export type Speaker = "you" | "judge";

/** A line with no speaker stands for those that are left out. */
export interface TranscriptLine {
  speaker: Speaker | null;
  text: string;
}

/** A case that is over. The run can be read until this is disposed of. */
export interface Judged extends AsyncDisposable {
  run: Run;
  assessment: Assessment;
  transcript?: TranscriptLine[];
}

export const ACCEPTED: Assessment = { verdict: "AC", score: null, line: null, reason: null };

export function refused(refusal: Refusal): Assessment {
  const reason = withLine(refusal).slice(0, 1000);
  return { verdict: "WA", score: null, line: refusal.line ?? null, reason };
}

export function textOf(content: Content): string {
  return decode(normalise(slice(content)));
}

/** Runs the candidate to its end, and has `decide` look at the run. */
export async function afterRun(
  { runner, input, running }: Turn,
  decide: (run: Run) => Promise<Assessment>,
): Promise<Judged> {
  await using held = new AsyncDisposableStack();
  const run = held.use(await runner.run(input, running));
  const assessment = await decide(run);
  return Object.assign(held.move(), { run, assessment });
}

/** The usual grader: a run that ends well is judged by its output, beside the case's answer. */
export function outputGrader(assess: NonNullable<Grader["assess"]>): Grader {
  const judge = (turn: Turn): Promise<Judged> =>
    afterRun(turn, async (run) => {
      const ending = badEnding(run, turn);
      if (ending) return { ...ACCEPTED, ...ending };
      const texts = { ...turn, actual: run.output, hasRows: run.reached === "rows" };
      return await assess(texts, turn.code);
    });
  return { answers: "needed", assess, judge };
}

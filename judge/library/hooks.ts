import type { Random } from "./random.ts";

/**
 * What `generate.ts` receives. It returns the text of one input; or with a version 2 signature, its
 * values by name. `Values` is their type.
 */
export interface GenerateArgs<Values = unknown> {
  /** With a version 2 signature: what the default generator drew, if it could, to be adjusted. */
  values?: Values;
  random: Random;
  /** From 1 to the group's entry under `sizes` in `kata.json`. */
  size: number;
  group: string;
  /** `"random"`, `"worst"`, or a name from `fixtures/generated.json`. */
  shape: string;
}

/** What `validate.ts` receives. It throws a `Rejection` if the input breaks the group's rules. */
export interface ValidateArgs<Values = unknown> {
  /** With a version 2 signature: the input's values by name, which keep the bounds. */
  values?: Values;
  input: string;
  group: string;
}

/** What `check.ts` receives. */
export interface CheckArgs<Values = unknown, Result = unknown> {
  input: string;
  expected: string;
  actual: string;
  /** With a version 2 signature: those three as values. The result is of the right type. */
  values?: Values;
  answer?: Result;
  result?: Result;
}

/** What the functions of `convert.ts` receive. `result` is for `toResult` and `fromResult`. */
export interface ConvertArgs<Args, Result = undefined> {
  args: Args;
  result: Result;
}

/** `true` accepts; `false` or a reason in words refuses. */
export type CheckResult = boolean | string;

/** What `score.ts` receives. It returns the points, or throws a `Rejection`. */
export interface ScoreArgs {
  input: string;
  answer: string;
}

/** What `view.ts` receives. It returns an SVG document. */
export interface ViewArgs {
  input: string;
  /** May be wrong or malformed. */
  answer?: string;
}

/**
 * What `play.ts` receives, in a browser. `Root` is `HTMLElement`; it is a parameter so that the
 * other hooks need no DOM types.
 */
export interface PlayArgs<Root> {
  /** An empty element to fill. */
  root: Root;
  cases: PlayableCase[];
  /** A case's input, and in a scored kata the user's best answer to it. */
  load(name: string): Promise<{ input: string; bestAnswer: string | null }>;
  /** Has the judge score an answer, and keep it if it is the user's best. */
  submit(submission: { name: string; answer: string }): Promise<Submitted>;
  /** Aborts when the user leaves the view. */
  signal: AbortSignal;
}

export interface PlayableCase {
  name: string;
  /** The user's best score. */
  best: number | null;
  /** How a contest's teams did on it. */
  standings: { label: string; score: number }[];
}

export type Submitted =
  | { valid: true; score: number; best: number; improved: boolean }
  | { valid: false; reason: string };

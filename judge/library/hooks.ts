import type { Random } from "./random.ts";

/** What `generate.ts` receives. It returns the text of one input. */
export interface GenerateArgs {
  random: Random;
  /** From 1 to the group's entry under `sizes` in `kata.json`. */
  size: number;
  group: string;
  /** `"random"`, `"worst"`, or a name from `fixtures/generated.json`. */
  shape: string;
}

/** What `validate.ts` receives. It throws a `Rejection` if the input breaks the group's rules. */
export interface ValidateArgs {
  input: string;
  group: string;
}

/** What `check.ts` receives. */
export interface CheckArgs {
  input: string;
  expected: string;
  actual: string;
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

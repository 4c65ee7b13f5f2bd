import type { Trial } from "../../engine/trial.ts";
import type { Case } from "../../kata/kata.ts";

export interface Mistake {
  /** The stem of a file in `wrong/`, a key of `SLIPS`, `infinity`, `recursion`, `setup` or `tolerance`. */
  name: string;
  sentence: string;
}

export interface JudgedRun {
  trial: Trial;
  cases: Case[];
}

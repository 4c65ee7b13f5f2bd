import { judgeCases, type JudgeOptions } from "../engine/judge.ts";
import type { Report } from "../engine/result.ts";
import type { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";

export interface AttemptOptions extends JudgeOptions {
  cases: Case[];
}

/** Judges a user's attempt: the engine's verdict, with the coaching and the record that go with it. */
export async function judgeAttempt(trial: Trial, options: AttemptOptions): Promise<Report> {
  return await judgeCases(trial, options);
}

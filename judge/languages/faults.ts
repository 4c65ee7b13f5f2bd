/** What a language tells of the line at which an attempt went wrong. */
import type { Toolchain } from "../build/toolchain.ts";

/**
 * Matches a crash's message, and the first group that matches is the cause. The place is the first
 * in the user's files from there on, or else the last before it.
 */
export type CrashTrace = RegExp;

export interface Finding {
  /** In plain words, such as `index 5 of a vector of 5`. */
  cause: string;
  /** Text that names files and lines, innermost first. */
  trace: string;
  /** Whether it ended the run. */
  isFatal: boolean;
  /** Whether it is a stack that ran out, which a checking build's larger frames may explain. */
  isDeep?: boolean;
}

/** `lenient` runs on past what it can. `strict` ends at any fault, and defines `LOCAL`. */
export type Strictness = "lenient" | "strict";

/** The language has a slower build that tells more of what goes wrong. */
export interface Checking {
  /** Whether it only places a crash, and finds no fault that an ordinary build runs past. */
  onlyPlaces?: boolean;
  /** What changes in its row. */
  toolchain(usual: Toolchain, strictness: Strictness): Partial<Toolchain>;
  /** Matches the message of a compiler that cannot make such a build. */
  missing?: RegExp;
  /** Matches where its own report begins, which a finding makes needless. */
  reportStart?: RegExp;
  /** What a run of it found, in order. */
  findings(stderr: string): Finding[];
}

export function crashIn(stderr: string, pattern: CrashTrace): Finding[] {
  const found = [...stderr.matchAll(new RegExp(pattern, "gm"))].at(-1);
  if (!found) return [];
  const earlier = stderr.slice(0, found.index).split("\n").reverse().join("\n");
  const cause = found.slice(1).find(Boolean) ?? "";
  return [{ cause, trace: `${stderr.slice(found.index)}\n${earlier}`, isFatal: true }];
}

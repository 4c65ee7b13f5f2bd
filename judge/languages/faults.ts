/** What a language tells of the line at which an attempt went wrong. */
import type { Toolchain } from "../build/toolchain.ts";

/** A place in a stack trace. Its file may be a bare name, and need not be the user's. */
export interface Frame {
  file: string;
  line: number;
}

export interface Finding {
  /** In plain words, such as `index 5 of a vector of 5`. */
  cause: string;
  /** Innermost first. */
  frames: Frame[];
}

/** Reads a crash's standard error. */
export type CrashTrace = (stderr: string) => Finding | undefined;

/** The language has a build that stops at a fault which an ordinary one runs past. */
export interface Checking {
  /** What changes in its row. With `isStrict`, any fault ends the run, and `LOCAL` is defined. */
  toolchain(usual: Toolchain, options: { isStrict: boolean }): Partial<Toolchain>;
  /** Whether a build's message says that the compiler cannot make such a build. */
  isMissing(message: string): boolean;
  /** What a run of it found, in order. */
  findings(stderr: string): (Finding & { isFatal: boolean; isOverflow?: boolean })[];
}

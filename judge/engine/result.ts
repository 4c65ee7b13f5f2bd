import type { Excerpt } from "../check/excerpt.ts";
import type { Assessment, TranscriptLine } from "../graders/grader.ts";
import type { Finding } from "../languages/faults.ts";
import type { Case, Kata } from "../kata/kata.ts";
import type { Language } from "../languages/language.ts";
import type { Verdict } from "../process/bad_ending.ts";
import type { Mode } from "../process/program.ts";
import type { CallForm } from "../signature/call_form.ts";
import type { Returned, Value } from "../signature/value.ts";

export type { TranscriptLine, Verdict };

export interface CaseResult extends Omit<Assessment, "difference"> {
  name: string;
  group: string;
  /** A figure that was not measured is `null`. */
  cpuMs: number | null;
  wallMs: number | null;
  memoryKb: number | null;
  /** The answer file, where one was scored. */
  file?: string;
  /** The output, if it is short. */
  shortOutput?: string;
  /** Whether a function printed something. */
  printed?: boolean;
  /** Whether it ended in the attempt's top-level code, before its function was called. */
  whileLoading?: boolean;
  /** It was not run, since it is past the bounds of the customary call. */
  isBonus?: boolean;
  /** It was run all the same. */
  isPastBounds?: boolean;
  /** It was skipped, since two cases that are no larger had timed out. */
  isForegone?: boolean;
  /** A valid answer that fails only because it scores below the maximum. */
  partial?: boolean;
  /** It ended well, and there was no answer to compare its output with. */
  isUnchecked?: boolean;
  fault?: Fault;
  /** For the first few failures, and for every case where it is asked for. */
  evidence?: Evidence;
}

/** The line of the attempt at which a case went wrong. */
export interface Fault extends Omit<Finding, "trace"> {
  file: string;
  /** Whether that is the file that was judged, and not one that it uses. */
  isMain: boolean;
  line: number;
  /** The text of that line. */
  code: string;
  /** The lines of the judged file that led there, innermost first. */
  callers: number[];
}

/** What a reader needs to see of a case. */
export interface Evidence {
  input: Excerpt;
  expected?: Excerpt;
  actual: Excerpt;
  printed: string;
  stderr: string;
  /** The three texts in full, each unless it is large. */
  texts: { input?: string; expected?: string; actual?: string };
  /** Present where the excerpts are in a call's notation. */
  call?: {
    /** The reason in its terms, if that adds anything. */
    why: string | null;
    lack?: Lack;
    /** Uncut, for drawing. */
    values?: { kata: Kata; form: CallForm; args: Value[]; wanted?: Returned; got?: Returned };
  };
  /** In an interactive kata, in place of the outputs. */
  transcript?: TranscriptLine[];
}

/** Why a call has no result to compare. A broken one is such as a list that runs in a circle. */
export type Lack = "unfinished" | "nothing" | "misfit" | "broken";

/** What a run earns in a problem package. `max` is `null` where there is no bound. */
export interface Points {
  earned: number;
  max: number | null;
  /** The best score where lower is better, if there is a bound. */
  min?: number;
  /** `needs` names the failed groups or case for which a group was not counted. */
  groups: { name: string; earned: number; max: number | null; needs?: string[] }[];
}

export interface Report {
  kata: string;
  /** The file as the user would type it, or the command. */
  candidate: string | null;
  language: Language | undefined;
  mode: Mode | null;
  reference: boolean;
  timeLimitMs: number | null;
  memoryLimitMb: number | null;
  verdict: Verdict;
  passed: number;
  total: number;
  score: number | null;
  diagnosis: string | null;
  /** The compiler's message, with the verdict `CE`. */
  buildMessage: string | null;
  /** The message is the judge's own: it found nothing to call. */
  isUncallable?: boolean;
  cases: CaseResult[];
  points?: Points;
  /** The kata's own: see `Kata`. */
  notes?: string[];
  warnings?: string[];
}

/** What a report is about. */
export type Subject = Pick<Report, "kata" | "candidate" | "language" | "mode">;

/** A result with no measurements. */
export function bareResult(
  { name, group }: Pick<Case, "name" | "group">,
  verdict: Verdict,
): CaseResult {
  const unknown = { cpuMs: null, wallMs: null, memoryKb: null, score: null, line: null };
  return { name, group, verdict, ...unknown, reason: null };
}

/** The CPU time, or where that is not measured, the wall time. */
export function timeOf({ cpuMs, wallMs }: CaseResult): number {
  return cpuMs ?? wallMs ?? 0;
}

export function hasFailed({ verdict }: CaseResult): boolean {
  return verdict !== "AC" && verdict !== "SKIP";
}

/** The case that decides the verdict: a fault of the kata, else the first failure in case order. */
export function decidingCase(cases: CaseResult[]): CaseResult | undefined {
  return cases.find(({ verdict }) => verdict === "JE") ?? cases.find(hasFailed);
}

export function tally(cases: CaseResult[]): Pick<Report, "verdict" | "passed" | "total"> {
  const passed = cases.filter(({ verdict }) => verdict === "AC").length;
  const verdict = decidingCase(cases)?.verdict ?? (passed === cases.length ? "AC" : "SKIP");
  return { verdict, passed, total: cases.length };
}

export function exitStatusOf({ verdict }: Pick<Report, "verdict">): number {
  return verdict === "AC" ? 0 : verdict === "JE" ? 2 : 1;
}

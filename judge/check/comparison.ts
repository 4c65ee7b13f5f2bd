export const COMPARE_MODES = ["tokens", "lines", "exact", "unordered"] as const;

/** How an output is compared with the expected one: `compare` in `kata.json`. */
export interface Comparison {
  mode: typeof COMPARE_MODES[number];
  tolerance?: number;
  ignoreCase: boolean;
  /** Makes `tokens` work as Kattis's default output validator does, with its own tolerances. */
  kattis?: { absolute?: number; relative?: number; sameSpacing?: boolean };
}

/** A stretch of bytes in a text. It is empty where something is missing. */
export interface Span {
  start: number;
  end: number;
  line: number;
}

/** The first place where two outputs differ. */
export interface Difference {
  reason: string;
  expected: Span;
  actual: Span;
}

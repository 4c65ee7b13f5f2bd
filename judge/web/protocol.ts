/** What the server tells the page. Types only, so that the client may import them. */
import type { Point } from "../coach/growth/fit_growth.ts";
import type { CaseResult, Fault, Report } from "../engine/result.ts";
import type { KataSummary } from "../kata/kata.ts";
import type { Figure } from "../signature/figure.ts";
import type { Status } from "../workspace/status.ts";

export interface Listed extends Omit<KataSummary, "folder"> {
  status: Status;
  playable: boolean;
}

export interface Collection {
  /** In the order of the path. */
  katas: Listed[];
  /** Those that have katas, in the same order. */
  topics: { id: string; title: string }[];
  /** The name of the first unsolved kata on the main track, if there is one. */
  next: string | null;
  warnings: string[];
}

export interface KataPage extends Listed {
  statementHtml: string;
  /** What loading the kata had to assume or read past. */
  notes: string[];
  memoryLimitMb: number;
  languages: { id: string; name: string; timeLimitMs: number; traces?: boolean }[];
  /** The language of the newest attempt. */
  language: string;
  scored: boolean;
  hasHard: boolean;
  drawable: boolean;
  /** Whether stress and growth can run. */
  generates: boolean;
  takesInput: boolean;
  /** Whether the output for a typed input gets a verdict, and so whether it can be a case. */
  judgesInput: boolean;
  hasHints: boolean;
  /** What a solve opens. */
  reward: "explanation" | "reference solution" | null;
  sampleInput: string;
}

/** The customary call, the kata's own `solution` where that is another, or standard input. */
export type FormName = "customary" | "solution" | "text";

export interface TypedInput {
  form: FormName;
  /** One for each field. */
  texts: string[];
}

export interface LabelledInput extends TypedInput {
  /** None for a text. */
  labels: { name: string; hint: string }[];
  /** Whether the kata has a signature, so that a text may become fields. */
  hasFields: boolean;
}

export type ReadInput = { input: string } | { refusal: { field: number; message: string } };

export interface ListedCase {
  name: string;
  preview: string;
}

/** Where a new case is. Or where the old one went, with the name that restores it. */
export interface CaseChange {
  path: string;
  undo?: string;
}

/** An attempt as it is on disk. With no file yet, the version is `null` and the text a starter. */
export interface AttemptText {
  path: string;
  text: string;
  version: string | null;
  /** Drafts of the first release have none. */
  starter?: string;
  /** There is a file, but it is from before the open round. */
  isHidden?: boolean;
}

/** A copy of an attempt in `versions/` or `archive/`. */
export interface KeptVersion {
  name: string;
  path: string;
  /** In milliseconds since 1970. */
  keptAt: number;
}

export interface Saved {
  /** Nothing was written, because the file has changed since the page read it. */
  conflict: boolean;
  disk: AttemptText;
  /** Where the version that gave way was put. */
  copy?: string;
}

export interface ShownHelp {
  hintsHtml: string[];
  hintCount: number;
  isOpen: boolean;
  explanationHtml: string | null;
  modelHtml: string | null;
  /** The languages that the kata has a model in. */
  models: { id: string; name: string }[];
}

export interface ShownScoreboard {
  scenarios: string[];
  /** The user's bests, and then the contest's standings. */
  columns: { label: string; scores: string[]; total: string }[];
  rank?: string;
  nextStep?: string;
  source?: string;
  /** Present while there are official inputs to fetch. */
  fetchCommand?: string;
}

export interface ShownFault extends Fault {
  /** Its line and cause, in words. */
  text: string;
}

export interface ShownCase extends CaseResult {
  fault?: ShownFault;
  /** The verdict in words. */
  title: string;
  call?: ShownCall;
}

export interface ShownValue {
  figure: Figure;
  /** In call notation. */
  text: string;
}

/** A case of a function or a design, as values. */
export interface ShownCall {
  form: FormName;
  arguments: (ShownValue & { name: string })[];
  expected?: ShownValue;
  actual?: ShownValue;
  /** A design's, in place of those two. */
  calls?: {
    rows: { text: string; expected?: Figure; actual?: Figure }[];
    before: number;
    after: number;
  };
  /** How a right answer may differ from the expected one. */
  leeway?: "any order" | "one of many";
}

type Figures = Pick<Report, "verdict" | "passed" | "total" | "score" | "timeLimitMs">;

export interface ShownReport extends Figures, Pick<Report, "diagnosis" | "buildMessage"> {
  title: string;
  /** In a scoring package, in words: the total, each group's, and why some were not counted. */
  points?: { total: string; groups: [name: string, text: string][]; reasons: string[] };
  /** Its language and its mode. */
  judgedAs: string;
  cases: ShownCase[];
  /** The name of the case that decides the verdict. */
  deciding: string | null;
}

export interface ShownCurve {
  label: string;
  name: string | null;
  measurements: string;
  points: Point[];
}

export interface Outcome {
  report: ShownReport;
  /** Sentences to show below the verdict. */
  notes: string[];
  /** The attempt's, then the reference's. */
  curves?: ShownCurve[];
  /** In a scored kata, the best score per scenario. */
  bests?: Record<string, number>;
}

export interface JobRequest {
  hard?: boolean;
  /** The one case to judge. */
  only?: string;
  /** Also after time-outs. */
  allCases?: boolean;
  input?: string;
}

export type JobEvent =
  | { type: "status"; text: string }
  | { type: "cases"; cases: ShownCase[] }
  | { type: "result"; result: ShownCase }
  /** From now on, a call to `/jobs/finish/ID` ends the job early, with what it has. */
  | { type: "finishable"; id: string }
  | { type: "log"; text: string }
  | { type: "outcome"; outcome: Outcome }
  /** After the outcome, a checking build may look for the line at fault, and may find it. */
  | { type: "looking" }
  | { type: "fault"; name: string; fault: ShownFault };

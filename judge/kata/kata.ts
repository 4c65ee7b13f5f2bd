import type { CaseRules, Grader } from "../graders/grader.ts";
import type { Contract } from "../signature/contract.ts";
import type { Signature } from "../signature/signature.ts";
import type { PointsGroup } from "./points_group.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

/** What `list` shows of a kata. */
export interface KataSummary {
  name: string;
  folder: string;
  title: string;
  difficulty: Difficulty | null;
  tags: string[];
  /** Its topic in the roadmap, and its order there. */
  topic?: string;
  place?: number;
  /** A kata with a topic and no track is an extra of that topic. */
  tracks?: string[];
  /** Its customary slug, title and number. */
  aliases?: string[];
  /** The name of the kata that it follows. */
  followUpTo?: string;
}

/** A puzzle, whichever folder format it came from. */
export interface Kata extends KataSummary {
  timeLimitMs: number;
  memoryLimitMb: number;
  /** A version 1 signature. */
  signature?: Signature;
  /** A version 2 signature; or beside one of version 1, the customary call. */
  contract?: Contract;
  /** The largest generator size for each use. */
  sizes: { brute: number; secret: number; hard?: number; customary?: number };
  objective: "max" | "min";
  files: KataFiles;
  /**
   * Those of `files` that were supplied for a stress test, and are written as in a contest: a
   * generator is run as `GENERATOR SEED SIZE`, and a validator accepts with 0 or 42.
   */
  supplied?: string[];
  /** Absolute paths of the model solutions in `models/`. The reference is not among them. */
  models?: string[];
  /** In running order, `hard` included. */
  cases: Case[];
  grader: Grader;
  /** A package's example solutions. Read them through `declaredSolutions`. */
  submissions?: DeclaredSolution[];
  /** Those that cannot be run here. */
  skippedSubmissions?: { file: string; reason: string }[];
  /** Present while `timeLimitMs` only stands in for a limit that has yet to be derived. */
  timing?: Timing;
  points?: PointsGroup;
  /** Whether its code is somebody else's, and so runs in the sandbox where there is one. */
  foreign?: boolean;
  /** Whether it only stands in for a problem that the judge was not given: see `bareKata`. */
  isBare?: boolean;
  /** What the loader had to assume. */
  notes?: string[];
  /** Faults that the loader could read past. */
  warnings?: string[];
}

/** How a package's time limit follows from its submissions' times. */
export interface Timing {
  /** The limit is at least this many times the slowest run, and a multiple of `resolutionMs`. */
  multiplier: number;
  resolutionMs: number;
  /** Where the limit is kept once it is known. */
  cacheFile: string;
}

export type DeclaredVerdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE";

/** A solution that comes with a kata, and says how it must be judged. */
export interface DeclaredSolution {
  file: string;
  /** Where `file` declares it, if it holds others too. */
  line?: number;
  /** Its path within the kata, such as `wrong/off-by-one.ts`. A slip is named as if it had one. */
  name: string;
  /** A slip's source: the reference after its edits. `KataCode.fileToRun` makes a file of it. */
  edited?: string;
  /** A full run must end in one of these. Empty where there is a `problem`. */
  verdicts: DeclaredVerdict[];
  /** Names the mistake to a user who has made it. A package's submissions have none. */
  sentence: string | null;
  /** In a package: the least and the most that it may score. */
  score?: [number, number];
  /** In a package: whether it must fall short of the best score. */
  isPartial?: boolean;
  /** In a package: whether a derived time limit must leave it room. */
  boundsTimeLimit?: boolean;
  /** What is wrong with the declaration, and how to mend it. */
  problem?: string;
}

/** Absolute paths of the parts that the kata has. */
export interface KataFiles {
  statement?: string;
  editorial?: string;
  solution?: string;
  brute?: string;
  generate?: string;
  validate?: string;
  check?: string;
  score?: string;
  view?: string;
  play?: string;
  interact?: string;
  convert?: string;
  wrong: string[];
  /** `wrong/slips.txt`. */
  slips?: string;
  /** `fixtures/cases.txt`. */
  caseList?: string;
}

export interface Case extends CaseRules {
  /** `<group>/<case>`. */
  name: string;
  group: string;
  source: CaseSource;
  /** It was not asked for, and so is left out if it turns out to be in the bonus tier. */
  unlessBonus?: boolean;
}

/** Where `expected` is absent, the reference answers, unless the kata is scored. */
export type CaseSource =
  | { kind: "files"; input: string; expected?: string }
  | { kind: "text"; input: string; expected?: string }
  | ListedSource
  | { kind: "generated"; recipe: CaseRecipe; manifest: string };

/** A case of `cases.txt`, with its texts as they are written there. */
export interface ListedSource {
  kind: "listed";
  file: string;
  /** That of its heading. The input begins on the next. */
  line: number;
  input: string;
  expected?: string;
  /** Where its answer stands, or would. */
  answerLine: number;
}

export interface CaseRecipe {
  seed: number;
  size: number;
  shape?: string;
  inputSha256?: string;
  outputSha256?: string;
}

/** A version 2 signature brings a generator and a validator with it. */
export function hasGenerator({ files, signature, contract }: Kata): boolean {
  return (files.generate ?? (signature ? undefined : contract)) !== undefined;
}

export function hasValidator({ files, signature, contract }: Kata): boolean {
  return (files.validate ?? (signature ? undefined : contract)) !== undefined;
}

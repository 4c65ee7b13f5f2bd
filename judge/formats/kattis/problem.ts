/** What `problem.yaml` says, in whichever version of the format. */
import { KataError } from "../../support/errors.ts";
import { entriesOf, type Entry, entryNamed, readText } from "../../support/files.ts";
import { type Mapping, readYaml } from "./yaml.ts";

const CURRENT_VERSIONS = ["2023-07-draft", "2023-07", "2025-09-draft", "2025-09", "draft"];
const VERSIONS = ["legacy", "legacy-icpc", ...CURRENT_VERSIONS];
const JUDGING_KEYS = [
  "problem_format_version",
  "type",
  "validation",
  "limits",
  "grading",
  "constants",
  "validator_flags",
  "output_validator_flags",
];
const UNSUPPORTED_FOLDERS: Record<string, string> = {
  include: "code that is added to every submission",
  static_validator: "a static validator",
};

export interface Problem {
  yaml: Mapping;
  isLegacy: boolean;
  isScoring: boolean;
  isInteractive: boolean;
  /** Whether `validation` asks for a custom validator, and whether that gives scores. */
  validation: { custom: boolean; score: boolean };
  objective: "max" | "min";
  /** For the output validator, before those of a group. */
  flags: string[];
  /** Matches a place where one of the package's constants would be filled in. */
  constants: RegExp | undefined;
}

export function readProblem(entries: Entry[], warnings: string[]): Problem {
  const file = entryNamed(entries, "problem.yaml")!;
  const yaml = readYaml(file, { judgingKeys: JUDGING_KEYS, warnings });
  const version = yaml.oneOf("problem_format_version", VERSIONS) ?? "legacy";
  const types = yaml.wordsAmong("type", ["pass-fail", "scoring", "interactive"]);
  const validation = yaml.wordsAmong("validation", ["default", "custom", "score", "interactive"]);
  refuseUnsupported(entries);
  const constants = yaml.mapping("constants").keys().map((name) => RegExp.escape(name));
  return {
    yaml,
    isLegacy: !CURRENT_VERSIONS.includes(version),
    isScoring: types.includes("scoring"),
    isInteractive: [...types, ...validation].includes("interactive"),
    validation: { custom: validation.includes("custom"), score: validation.includes("score") },
    objective: yaml.mapping("grading").oneOf("objective", ["max", "min"]) ?? "max",
    // The second key is not in the specification, but Google's archive keeps its tolerances there.
    flags: [...yaml.words("validator_flags") ?? [], ...yaml.words("output_validator_flags") ?? []],
    constants: constants.length > 0 ? new RegExp(`\\{\\{(${constants.join("|")})[.}]`) : undefined,
  };
}

function refuseUnsupported(entries: Entry[]): void {
  for (const [name, what] of Object.entries(UNSUPPORTED_FOLDERS)) {
    const folder = entryNamed(entries, name);
    if (folder && entriesOf(folder).length > 0) {
      throw new KataError(folder, `${what} is not supported, so this package cannot be judged.`);
    }
  }
}

/** Google's archive says in a comment where its judging code is not a Kattis validator. */
export function disownsValidator({ yaml }: Problem): boolean {
  return /^#.*does not follow problemtools/im.test(readText(yaml.file));
}

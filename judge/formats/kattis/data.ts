/** Reads `data/` as a tree of groups. */
import { KataError } from "../../support/errors.ts";
import { entriesOf, type Entry, entryNamed, readText } from "../../support/files.ts";
import type { Problem } from "./problem.ts";
import { Mapping, readYaml } from "./yaml.ts";

const MAX_DEPTH = 8;
const JUDGING_KEYS = [
  "output_validator_flags",
  "output_validator_args",
  "args",
  "grading",
  "grader_flags",
  "on_reject",
  "accept_score",
  "reject_score",
  "max_score",
  "score_aggregation",
  "require_pass",
];

export interface DataGroup {
  /** Its path under `data/`. */
  name: string;
  /** Its own settings, then those of each group around it. */
  settings: Mapping[];
  /** Whether it has a settings file of its own. */
  isConfigured: boolean;
  cases: DataCase[];
  groups: DataGroup[];
}

export interface DataCase {
  name: string;
  input: string;
  answer: string | undefined;
  settings: Mapping[];
}

interface Reading {
  problem: Problem;
  warnings: string[];
}

/** The nearest of `settings` that has one of `keys`, else an empty one. */
export function nearest(settings: Mapping[], ...keys: string[]): Mapping {
  return settings.find((each) => keys.some((key) => each.has(key))) ?? new Mapping("");
}

export function allCases({ cases, groups }: DataGroup): DataCase[] {
  return [...cases, ...groups.flatMap(allCases)];
}

/** Reads `data/`, or the group `name` within it. */
export function readGroup(
  folder: string,
  { name = "", inherited = [], ...reading }: Reading & { name?: string; inherited?: Mapping[] },
): DataGroup {
  if (inherited.length > MAX_DEPTH) {
    throw new KataError(folder, `groups nest over ${MAX_DEPTH} deep. Is a link circular?`);
  }
  const entries = entriesOf(folder).sort((a, b) => a.name < b.name ? -1 : 1);
  const file = entryNamed(entries, "test_group.yaml") ?? entryNamed(entries, "testdata.yaml");
  const settings = [file ? readSettings(file, reading) : new Mapping(folder), ...inherited];
  const isRoot = name === "";
  const groups = entries
    .filter((entry) => entry.isFolder && (!isRoot || /^(sample|secret)$/i.test(entry.name)))
    .map((entry) => {
      if (entry.name.endsWith(".files")) {
        throw new KataError(entry.path, "files for the submission to read are not supported.");
      }
      const path = isRoot ? entry.name.toLowerCase() : `${name}/${entry.name}`;
      return readGroup(entry.path, { name: path, inherited: settings, ...reading });
    });
  const cases = isRoot ? [] : casesAmong(entries, { group: name, settings, ...reading });
  return { name, settings, isConfigured: file !== undefined, cases, groups };
}

function casesAmong(
  entries: Entry[],
  { group, settings, ...reading }: Reading & { group: string; settings: Mapping[] },
): DataCase[] {
  const withEnding = (ending: RegExp): Map<string, string> =>
    new Map(
      entries.filter(({ name, isFolder }) => !isFolder && ending.test(name))
        .map(({ name, path }) => [name.replace(ending, ""), path]),
    );
  const inputs = withEnding(/\.in(\.part0+)?$/i);
  const answers = withEnding(/\.ans$/i);
  const configurations = withEnding(/\.yaml$/i);
  for (const file of withEnding(/\.ans\.part0+$/i).values()) {
    const problem = "an answer that is split into parts, for its size, is not supported.";
    throw new KataError(file, problem);
  }
  for (const [stem, file] of answers) {
    // Passing the other cases would count as a solve, though this one never ran.
    if (!inputs.has(stem) && !group.startsWith("sample")) {
      throw new KataError(file, `it has no ${stem}.in beside it. Add the input, or remove this.`);
    }
  }
  return Array.from(inputs, ([stem, input]) => {
    const file = configurations.get(stem);
    const all = file ? [readSettings(file, reading), ...settings] : settings;
    return { name: `${group}/${stem}`, input, answer: answers.get(stem), settings: all };
  });
}

function readSettings(file: string, { problem, warnings }: Reading): Mapping {
  if (problem.constants?.test(readText(file))) {
    throw new KataError(file, "constants are not supported. Write their values in.");
  }
  const settings = readYaml(file, { judgingKeys: JUDGING_KEYS, warnings });
  if (settings.words("args")?.length) {
    settings.refuse("args", "is not supported: a submission gets no arguments here");
  }
  if (settings.oneOf("grading", ["default", "custom"]) === "custom") {
    settings.refuse("grading", "is custom, and custom graders are not supported");
  }
  return settings;
}

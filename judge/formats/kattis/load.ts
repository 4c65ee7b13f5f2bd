/** Loads a Kattis problem package. docs/other-judges.md says how much of the format that covers. */
import { join } from "node:path";
import { compareGrader } from "../../graders/compare.ts";
import { interactiveGrader } from "../../graders/interactive/interactive.ts";
import { kattisGrader } from "../../graders/kattis.ts";
import { inRunningOrder, MAX_CASES } from "../../kata/case_files.ts";
import type { Case, Kata } from "../../kata/kata.ts";
import { DEFAULT_SIZES } from "../../kata/settings.ts";
import { loadLanguages } from "../../languages/language_table.ts";
import { OUTPUT_LIMIT_BYTES } from "../../process/watchdog.ts";
import type { Context } from "../../support/context.ts";
import { KataError } from "../../support/errors.ts";
import { type Entry, entryNamed, MIB, statOf } from "../../support/files.ts";
import { withCommas } from "../../support/text.ts";
import type { Summarised } from "../format.ts";
import { allCases, type DataCase, type DataGroup, nearest, readGroup } from "./data.ts";
import { comparisonFor } from "./default_validator.ts";
import { derivedLimit } from "./derived_limit.ts";
import { readLimits } from "./limits.ts";
import { type Problem, readProblem } from "./problem.ts";
import { findValidators } from "./programs.ts";
import { readScoring } from "./scoring.ts";
import { attachmentsSection, readStatement, savedStatement, withExamples } from "./statement.ts";
import { readSubmissions } from "./submissions.ts";
import type { Mapping } from "./yaml.ts";

const FLAG_KEYS = ["output_validator_args", "output_validator_flags"];

export async function load(
  { entries, summary, settings }: Summarised,
  context: Context,
): Promise<Kata> {
  const { folder } = summary;
  const warnings: string[] = [];
  const problem = readProblem(entries, warnings);
  const finding = { problem, languages: loadLanguages(context) };
  const programs = findValidators(entries, finding);
  const dataFolder = entryNamed(entries, "data") ?? join(folder, "data");
  const data = readGroup(dataFolder, { problem, warnings });
  const secret = secretGroup(data, { dataFolder, entries });
  if (!secret) warnings.push(`${dataFolder} has no secret cases, so only the samples are judged.`);
  const judging = { problem, isCustom: programs.length > 0 };
  const cases = inRunningOrder(allCases(data).map((each) => caseOf(each, judging)));
  const text = await readStatement(entries, { yaml: problem.yaml, context });
  const limits = readLimits(problem, { folder, statement: text.replaceAll("*", "") });
  const found = readSubmissions(entries, { ...finding, warnings });
  const interactive = problem.isInteractive;
  const time = settings.timeLimitMs
    ? { timeLimitMs: settings.timeLimitMs, notes: [] }
    : limits.time ??
      await derivedLimit(problem, { cases, submissions: found.submissions, context });
  const body = withExamples(text, { folder: join(dataFolder, "sample"), interactive }) +
    attachmentsSection(entries);
  const { compare, validatorFlags: flags = [] } = judgingUnder((secret ?? data).settings, judging);
  const validators = programs.map(({ path, isFolder }) => (
    { path, root: isFolder ? folder : undefined, flags, ...limits.validation }
  ));
  const custom = interactive ? interactiveGrader(validators[0]) : kattisGrader(validators);
  return {
    ...summary,
    ...time,
    memoryLimitMb: settings.memoryLimitMb ?? limits.memoryLimitMb,
    grader: compare ? compareGrader(compare) : custom,
    sizes: DEFAULT_SIZES,
    objective: problem.objective,
    files: {
      statement: await savedStatement(body, { title: summary.title, context }),
      solution: found.submissions.find(({ verdicts }) => verdicts.join() === "AC")?.file,
      wrong: [],
    },
    cases,
    ...found,
    points: problem.isScoring && secret ? readScoring(data, problem) : undefined,
    foreign: true,
    warnings,
  };
}

/** The group `secret`. A package may do without, unless its cases have yet to be generated. */
function secretGroup(
  data: DataGroup,
  { dataFolder, entries }: { dataFolder: string; entries: Entry[] },
): DataGroup | undefined {
  const count = allCases(data).length;
  if (count > MAX_CASES) {
    throw new KataError(dataFolder, `it has over ${withCommas(MAX_CASES)} cases. Split them up.`);
  }
  const secret = data.groups.find(({ name }) => name === "secret");
  if (secret && allCases(secret).length > 0) return secret;
  const isGenerated = entryNamed(entries, "generators") !== undefined;
  if (count > 0 && !isGenerated) return undefined;
  const remedy = isGenerated
    ? "The judge does not run generators/: make the cases with the package's own tools first."
    : "Add NAME.in and NAME.ans files.";
  throw new KataError(join(dataFolder, "secret"), `it has no cases. ${remedy}`);
}

interface Judging {
  problem: Problem;
  isCustom: boolean;
}

function caseOf({ name, input, answer, settings }: DataCase, judging: Judging): Case {
  if (answer === undefined && !judging.problem.isInteractive) {
    throw new KataError(input, "it has no .ans file beside it. Add the answer.");
  }
  if (!judging.isCustom && (statOf(answer!)?.size ?? 0) > OUTPUT_LIMIT_BYTES) {
    const limit = `${OUTPUT_LIMIT_BYTES / MIB} MiB`;
    throw new KataError(answer!, `it is larger than the ${limit} that a program may print.`);
  }
  return {
    name,
    group: name.startsWith("sample/") ? "sample" : name.slice(0, name.lastIndexOf("/")),
    source: { kind: "files", input, expected: answer },
    ...judgingUnder(settings, judging),
  };
}

function judgingUnder(
  settings: Mapping[],
  { problem, isCustom }: Judging,
): Pick<Case, "compare" | "validatorFlags"> {
  const source = nearest(settings, ...FLAG_KEYS);
  const own = FLAG_KEYS.flatMap((key) => source.words(key) ?? []);
  if (isCustom) return { validatorFlags: [...problem.flags, ...own] };
  // Once by themselves, so that a bad flag is blamed on the file that has it.
  comparisonFor(problem.flags, problem.yaml.file);
  return { compare: comparisonFor([...problem.flags, ...own], source.file) };
}

/** A kata without its answers. Everything in it is chosen: nothing is copied for being there. */
import { join } from "node:path";
import { slice } from "../../check/content.ts";
import { expectedOf, inputOf } from "../../engine/case_data.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import { listingOf } from "../../kata/case_list.ts";
import { HANDOUT, UNCHECKED, UNCHECKED_NOTE } from "../../kata/handout.ts";
import type { Case, Kata } from "../../kata/kata.ts";
import { readSettings, type Settings } from "../../kata/settings.ts";
import { UserError } from "../../support/errors.ts";
import { entriesOf, entryNamed, isFile, readBytes } from "../../support/files.ts";
import { checkerCode, judgingCode } from "./judging_code.ts";
import { shownCases } from "./shown_cases.ts";
import { statementFiles } from "./statement_files.ts";

type Files = Record<string, string | Uint8Array>;

export interface Handout {
  /** By their paths in the handout. */
  files: Files;
  samples: number;
  /** What the teacher should know before giving it out. */
  notes: string[];
}

export async function handoutOf(
  code: KataCode,
  { withChecker }: { withChecker?: boolean },
): Promise<Handout> {
  const { kata } = code;
  const statement = statementFiles(kata);
  const { names, withheld } = await codeFor(code, withChecker);
  const isJudged = !withheld || kata.grader.answers === "needed";
  const { cases, isGuess } = isJudged
    ? await shownCases(code, statement["README.md"] as string)
    : { cases: [], isGuess: false };
  if (isJudged && cases.length === 0) {
    throw new UserError(`${kata.name} has no samples to hand out. Add a case to the group sample.`);
  }
  const isUnchecked = (isJudged && withheld !== undefined) || kata.tags.includes(UNCHECKED);
  const tags = [HANDOUT, ...isUnchecked ? [UNCHECKED] : []];
  if (!kata.grader.assess) tags.push("interactive");
  const official = kata.grader.scorer && isFile(join(kata.folder, "official.json"));
  const copied = [...names, ...official ? ["official.json"] : []];
  const notes = [
    isGuess && `No case is marked as a sample, so the first, ${cases[0].name}, is handed out.`,
    names.length > 0 && `Read ${names.join(", ")} first: the handout judges with that code.`,
    withheld && isJudged && `The checker is kept back: ${withheld}. ${UNCHECKED_NOTE}`,
    !isJudged && `The handout can be read, but not imported or judged: ${withheld}.`,
  ];
  return {
    files: {
      ...statement,
      "kata.json": `${JSON.stringify(settingsFor(kata, tags), null, 2)}\n`,
      ...await sampleFiles(cases, code),
      ...Object.fromEntries(copied.map((name) => [name, readBytes(join(kata.folder, name))])),
    },
    samples: cases.length,
    notes: notes.filter((note) => typeof note === "string"),
  };
}

/** The files of code to hand out, and why the grader's are not among them, if so. */
async function codeFor(
  code: KataCode,
  withChecker?: boolean,
): Promise<{ names: string[]; withheld?: string }> {
  const { files: { check, score, interact, convert }, grader, submissions, name } = code.kata;
  if (submissions && !grader.comparison) {
    return { names: [], withheld: "a package's own validator may solve the task" };
  }
  const converter = convert ? await judgingCode(convert, code) : { names: [] };
  if ("withheld" in converter) {
    throw new UserError(
      `${name} cannot be handed out: ${converter.withheld}. Move what it needs to a file of its own.`,
    );
  }
  const rules = score ?? interact;
  const found = check
    ? await checkerCode(check, { code, isWanted: withChecker })
    : rules
    ? await judgingCode(rules, code)
    : { names: [] };
  if ("withheld" in found) return { ...converter, ...found };
  return { names: [...new Set([...found.names, ...converter.names])] };
}

/** Tags, topic, aliases and sizes all hint at the method. */
function settingsFor(kata: Kata, tags: string[]): Settings {
  const { timeLimitMs, memoryLimitMb, objective, grader: { comparison, scorer } } = kata;
  const written = readSettings(entryNamed(entriesOf(kata.folder), "kata.json"));
  const { signature, customary, compare } = kata.submissions ? {} as Settings : written;
  const { absolute = 0, relative = 0 } = comparison?.kattis ?? {};
  const tolerance = Math.max(absolute, relative);
  const asKattis = comparison?.kattis && {
    ignoreCase: comparison.ignoreCase,
    tolerance: tolerance > 0 && tolerance < 1 ? tolerance : undefined,
  };
  return {
    version: 3,
    tags,
    timeLimitMs,
    memoryLimitMb,
    compare: asKattis ?? compare,
    // A plain folder's are not read.
    signature: kata.signature ?? kata.contract ? signature : undefined,
    customary: kata.contract && customary,
    objective: scorer && objective,
  };
}

/** They are numbered, since a name such as `greedy-fails` is a hint. */
async function sampleFiles(cases: Case[], code: KataCode): Promise<Files> {
  const files: Files = {};
  const listings: string[] = [];
  // A scored case's answer is a solution, and a dialogue has none.
  const isAnswered = code.kata.grader.answers === "needed";
  for (const [at, each] of cases.entries()) {
    const [name, { source }] = [`sample/${at + 1}`, each];
    if (source.kind === "listed") {
      const expected = isAnswered ? source.expected : undefined;
      listings.push(listingOf({ name, input: source.input, expected }));
      continue;
    }
    const input = files[`fixtures/${name}.in`] = await inputOf(each, code);
    if (!isAnswered) continue;
    files[`fixtures/${name}.out`] = slice((await expectedOf(shownAnswer(each), { input, code }))!);
  }
  return listings.length > 0 ? { "fixtures/cases.txt": listings.join("\n"), ...files } : files;
}

/** A package's `.ans` may be data for its validator, with the output to show in another file. */
function shownAnswer(testCase: Case): Case {
  const { source } = testCase;
  if (source.kind !== "files" || !/\.ans$/.test(source.expected ?? "")) return testCase;
  const stem = source.expected!.slice(0, -".ans".length);
  const expected = [`${stem}.out`, `${stem}.ans.statement`].find(isFile) ?? source.expected;
  return { ...testCase, source: { ...source, expected } };
}

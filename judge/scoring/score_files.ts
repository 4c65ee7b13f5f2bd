import { basename } from "node:path";
import { contentOf } from "../check/content.ts";
import { inputOf } from "../engine/case_data.ts";
import { evidenceOf } from "../engine/evidence.ts";
import type { KataCode } from "../engine/kata_code.ts";
import { bareResult, type CaseResult } from "../engine/result.ts";
import type { Case } from "../kata/kata.ts";
import { OUTPUT_LIMIT_BYTES } from "../process/watchdog.ts";
import { shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { isFolder, readBytes } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { normalise } from "../support/text.ts";
import { readOfficial } from "../workspace/official.ts";
import { answerFilesIn, byFirstWord, keyIn, spelledOut } from "./answer_files.ts";
import type { Scorekeeper } from "./scoreboard.ts";

export interface Pairing {
  file: string;
  scenario: Case;
}

type Choice = { scenarios: Case[]; code: KataCode };

/**
 * Pairs answer files, and those in folders, with scenarios. A file that was named must fit one; a
 * file in a folder that fits none goes into `skipped`.
 */
export async function pairAnswers(
  paths: string[],
  choice: Choice,
): Promise<{ pairings: Pairing[]; skipped: string[] }> {
  const pairings: Pairing[] = [];
  const skipped: string[] = [];
  for (const path of paths) {
    for (const file of isFolder(path) ? answerFilesIn(path) : [path]) {
      const scenario = await scenarioFor(file, choice);
      if (typeof scenario !== "string") pairings.push({ file, scenario });
      else if (file === path) throw new UserError(`${file}: ${scenario}`);
      else skipped.push(`${file}: ${scenario}`);
    }
  }
  return { pairings, skipped };
}

/** The scenario, or why there is none. */
async function scenarioFor(file: string, { scenarios, code }: Choice): Promise<Case | string> {
  const { kata, context } = code;
  // After a fetch the kata's own scenarios still answer to their full names.
  const known = [...scenarios, ...kata.cases];
  const key = keyIn(file);
  for (const scenario of key ? known : []) {
    if ((await sha256(await inputOf(scenario, code))).startsWith(key!)) return scenario;
  }
  const officialNames = readOfficial(kata)?.inputs.map(({ name }) => name) ?? [];
  const [named] = spelledOut(file, [...known.map(({ name }) => name), ...officialNames]);
  if (officialNames.includes(named)) {
    return `it answers an official input. Get those first: ${context.invocation} fetch ${kata.name}`;
  }
  if (key) {
    return "it was made for an input that you do not have. Name that input with --input FILE.";
  }
  const example = `${basename(scenarios[0].name)}.out`;
  return known.find(({ name }) => name === named) ?? byFirstWord(file, scenarios) ??
    `its name fits no scenario. Name it like ${example}, or use --case or --input.`;
}

/** Scores one answer file as a solver's output would be, and keeps it if it is the best so far. */
export async function scoreFile(
  { file, scenario }: Pairing,
  { code, keeper, command }: { code: KataCode; keeper: Scorekeeper; command: string },
): Promise<CaseResult> {
  const answer = normalise(readBytes(file, OUTPUT_LIMIT_BYTES));
  const input = await inputOf(scenario, code);
  const texts = { input, actual: contentOf(answer) };
  const assessment = await code.kata.grader.assess!(texts, code);
  const source = shownPath(file, code.context);
  const result = { ...bareResult(scenario, assessment.verdict), ...assessment, file: source };
  if (result.verdict !== "AC") {
    const evidence = { ...evidenceOf(texts, assessment), texts: {}, printed: "", stderr: "" };
    return { ...result, evidence };
  }
  const scored = { name: scenario.name, input, answer, score: result.score!, late: false };
  await keeper.keep(scored, () => ({ command, source }));
  return result;
}

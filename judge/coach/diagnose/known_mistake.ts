/** Compares an attempt with the kata's wrong solutions. */
import { parse } from "node:path";
import { contentOf } from "../../check/content.ts";
import { firstDifference } from "../../check/first_difference.ts";
import { expectedOf, inputOf } from "../../engine/case_data.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import { type CaseResult, hasFailed, timeOf } from "../../engine/result.ts";
import { declaredSolutions } from "../../kata/declared.ts";
import type { Case } from "../../kata/kata.ts";
import { statOf } from "../../support/files.ts";
import { encode } from "../../support/text.ts";
import type { JudgedRun, Mistake } from "./mistake.ts";
import { WrongOutputs } from "./wrong_outputs.ts";

const SMALL_INPUT_BYTES = 4096;
/** An input of few bytes can still be much work, which the attempt's own time gives away. */
const LIGHT_WORK_MS = 100;
const MOST_CASES = 40;
/** Fewer cases than this cannot tell one mistake from another. */
const FEWEST_CASES = 3;
/** What stands for "I found no answer", which each language spells in its own way. */
const NO_ANSWER = /^$|\b(None|undefined|NaN|nan|Infinity|inf)\b/;

/** A small case, and what the attempt did on it. */
interface Probe {
  testCase: Case;
  result: CaseResult;
}

/**
 * How a wrong solution's result on one case stands to the attempt's: both give the `same` wrong
 * answer, both are `right`, both are `lost` and one of them has no answer, or the wrong solution
 * was too `slow` to say.
 */
type Likeness = "same" | "right" | "lost" | "slow" | "different";

/** The one wrong solution that fails where the attempt fails, in the same way, and nowhere else. */
export async function knownMistake(
  results: CaseResult[],
  { trial: { code }, cases }: JudgedRun,
): Promise<Mistake | undefined> {
  const probes = probesOf(results, cases);
  if (probes.length < FEWEST_CASES || !hasFailed(probes[0].result)) return undefined;
  const suspects = declaredSolutions(code.kata)
    .filter(({ sentence, verdicts }) => sentence && ["WA", "RE"].includes(verdicts[0]));
  const outcomes = await Promise.allSettled(suspects.map(async (suspect) => {
    await using outputs = await WrongOutputs.open(await code.fileToRun(suspect), code);
    return { ...suspect, sameAnswers: await agreement(probes, { outputs, code }) };
  }));
  const [best, next] = outcomes
    .flatMap((outcome) => outcome.status === "fulfilled" ? [outcome.value] : [])
    .filter(({ sameAnswers }) => sameAnswers >= 0)
    .sort((a, b) => b.sameAnswers - a.sameAnswers);
  if (!best || best.sameAnswers === next?.sameAnswers) return undefined;
  const sentence = `Your answers match a known mistake. ${best.sentence}`;
  return { name: parse(best.name).name, sentence };
}

/**
 * For a run with nothing but time-outs: the kata's slow solution, if large inputs are the cause, it
 * is slow on one of them too, and it is not slow where the attempt is quick.
 */
export async function usualSlowness(
  results: CaseResult[],
  { trial: { code }, cases }: JudgedRun,
): Promise<Mistake | undefined> {
  const slow = declaredSolutions(code.kata)
    .filter(({ sentence, verdicts }) => sentence && verdicts[0] === "TLE");
  const byName = new Map(cases.map((testCase) => [testCase.name, testCase]));
  const bytesOf = ({ name }: CaseResult): number => inputBytes(byName.get(name)!);
  const passed = results.filter(({ verdict }) => verdict === "AC");
  const failed = results.filter(hasFailed);
  const medianBytes = passed.map(bytesOf).sort((a, b) => a - b)[passed.length >> 1];
  // A time-out on a small input, or without work being done, is more likely a hang.
  const isOverworked = (result: CaseResult): boolean =>
    bytesOf(result) > medianBytes && !result.reason?.includes("asleep");
  if (slow.length !== 1 || passed.length < FEWEST_CASES || !failed.every(isOverworked)) {
    return undefined;
  }
  await using outputs = await WrongOutputs.open(await code.fileToRun(slow[0]), code);
  const timesOutOnAny = async (some: CaseResult[]): Promise<boolean> => {
    for (const { name } of some.slice(-MOST_CASES)) {
      if ((await outputs.on(byName.get(name)!)).verdict === "TLE") return true;
    }
    return false;
  };
  const quickestMs = passed.reduce((least, result) => Math.min(least, timeOf(result)), Infinity);
  const light = passed.filter((result) => timeOf(result) <= quickestMs + LIGHT_WORK_MS);
  if (await timesOutOnAny(light) || !await timesOutOnAny(failed)) return undefined;
  return {
    name: parse(slow[0].name).name,
    sentence: "Only large inputs time out, as they do for a known slow method. " +
      `If it is yours: ${slow[0].sentence}`,
  };
}

/** Failures come first, since one run on a failure clears most suspects. */
function probesOf(results: CaseResult[], cases: Case[]): Probe[] {
  const byName = new Map(cases.map((testCase) => [testCase.name, testCase]));
  const quickestMs = results.reduce((min, { cpuMs }) => Math.min(min, cpuMs ?? min), Infinity);
  return results
    .filter((result) => hasFailed(result) || (result.cpuMs ?? 0) <= quickestMs + LIGHT_WORK_MS)
    .filter(({ verdict, evidence }) => verdict === "AC" || (evidence && /WA|RE/.test(verdict)))
    .slice(0, 10 * MOST_CASES)
    .map((result) => ({ result, testCase: byName.get(result.name)! }))
    .filter(({ testCase }) => isSmall(testCase))
    .slice(0, MOST_CASES)
    .sort((a, b) => Number(hasFailed(b.result)) - Number(hasFailed(a.result)));
}

export function isSmall(testCase: Case): boolean {
  return inputBytes(testCase) <= SMALL_INPUT_BYTES;
}

function inputBytes({ source }: Case): number {
  if (source.kind === "text" || source.kind === "listed") return source.input.length;
  return source.kind === "files" ? statOf(source.input)?.size ?? Infinity : Infinity;
}

/** How many wrong answers the two share, or -1 if they are not the same mistake. */
async function agreement(
  probes: Probe[],
  options: { outputs: WrongOutputs; code: KataCode },
): Promise<number> {
  const tally = { same: 0, right: 0, lost: 0, slow: 0 };
  for (const probe of probes) {
    const likeness = await likenessOn(probe, options);
    if (likeness === "different") return -1;
    tally[likeness]++;
  }
  // Any two broken programs crash alike, so that counts only beside cases that both get right.
  const isTelling = tally.same > 0 || (tally.lost >= 2 && tally.right >= 2);
  return isTelling && probes.length - tally.slow >= FEWEST_CASES ? tally.same : -1;
}

async function likenessOn(
  { testCase, result }: Probe,
  { outputs, code }: { outputs: WrongOutputs; code: KataCode },
): Promise<Likeness> {
  const input = await inputOf(testCase, code);
  const theirs = await outputs.on(testCase);
  if (theirs.output === undefined) return "slow";
  const actual = contentOf(encode(theirs.output));
  const expected = await expectedOf(testCase, { input, code });
  const judged = theirs.verdict === "RE"
    ? undefined
    : await code.kata.grader.assess!({ input, expected, actual }, code);
  if (judged?.verdict === "AC") return hasFailed(result) ? "different" : "right";
  if (!hasFailed(result)) return "different";
  const yours = result.verdict === "RE" ? "" : result.evidence!.texts.actual;
  if (yours === undefined) return "different";
  const [youAreLost, theyAreLost] = [yours, judged ? theirs.output : ""]
    .map((output) => NO_ANSWER.test(output.trim()));
  if (theyAreLost) return "lost";
  if (youAreLost) return "different";
  const { comparison = { mode: "tokens", ignoreCase: false } } = code.kata.grader;
  if (!firstDifference(actual, contentOf(encode(yours)), comparison)) return "same";
  // Where many answers are right, many are wrong in the same way, and the checker says which way.
  const kindOf = (reason?: string | null): string | undefined => reason?.replace(/-?\d+/g, "");
  const isAlike = !code.kata.grader.comparison && kindOf(judged?.reason) === kindOf(result.reason);
  return isAlike ? "lost" : "different";
}

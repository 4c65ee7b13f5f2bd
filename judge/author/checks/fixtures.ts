import { basename, join } from "node:path";
import { answerToSave, expectedOf, inputOf } from "../../engine/case_data.ts";
import { textOf } from "../../graders/grader.ts";
import { insertAnswer, readCaseList } from "../../kata/case_list.ts";
import { type Case, hasValidator } from "../../kata/kata.ts";
import { withLine } from "../../languages/hook_protocol.ts";
import { readText, statOf, writeAtomically, writeNew } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { counted, decode, encode } from "../../support/text.ts";
import { answerPlaceOf, isPackage, judgeFile, placeOf, type Subject } from "../subject.ts";
import { answerMisfit, inputMisfit } from "./misfit.ts";

const LARGEST_FIXTURE_BYTES = 64 * 1024;

type Pin = "inputSha256" | "outputSha256";

interface Inspection extends Subject {
  fix?: boolean;
  /** The case that each input was first seen in, by hash. */
  seen: Map<string, string>;
}

/**
 * Checks each fixture's input, and that it has an answer, which `fix` supplies where it is missing.
 * Leaves in `subject.cases` those that can be judged.
 */
export async function checkFixtures(subject: Subject, options: { fix?: boolean }): Promise<string> {
  const { kata, findings } = subject;
  const fix = options.fix && await findings.attempt(kata.folder, () => canAnswer(subject)) === true;
  const inspection = { ...subject, fix, seen: new Map<string, string>() };
  for (const testCase of kata.cases) {
    await findings.attempt(placeOf(testCase, kata), async () => {
      const usable = await inspect(testCase, inspection);
      if (!usable) return;
      subject.cases.push(usable);
      await checkAnswerType(usable, subject);
    });
  }
  if (kata.cases.length > 0 && kata.cases.every(({ group }) => group === "hard")) {
    const message = "all its cases are in the bonus tier. Add some to sample/ or secret/.";
    findings.add("problem", join(kata.folder, "fixtures"), message);
  }
  return counted(kata.cases.length, "case");
}

/** Answers are never changed once written, so a reference that fails a sample writes none. */
async function canAnswer(subject: Subject): Promise<boolean> {
  const { kata, findings } = subject;
  const file = kata.files.solution;
  const cases = kata.cases.filter((each) => each.group === "sample" && answerPlaceOf(each));
  if (!file || cases.length === 0 || kata.grader.scorer || isPackage(kata)) return true;
  if ((await judgeFile(subject, { file, cases, failFast: true })).verdict === "AC") return true;
  findings.add("skipped", file, "--fix wrote nothing, since the reference fails a sample.");
  return false;
}

async function checkAnswerType(testCase: Case, { kata, code, findings }: Subject): Promise<void> {
  if (!kata.signature || kata.grader.scorer) return;
  const answer = await expectedOf(testCase, { input: await inputOf(testCase, code), code });
  const misfit = answer && answerMisfit(textOf(answer), kata.signature);
  if (!misfit) return;
  const message = `the answer of ${testCase.name} does not fit the signature: ${misfit}`;
  findings.add("problem", placeOf(testCase, kata), message);
}

async function inspect(testCase: Case, inspection: Inspection): Promise<Case | undefined> {
  const { kata, code, findings, seen } = inspection;
  const { name, group, source } = testCase;
  // Generated afresh, since the cache would hide a generator that has changed.
  const input = source.kind === "generated"
    ? encode(await code.generate({ ...source.recipe, group }))
    : await inputOf(testCase, code);
  const place = placeOf(testCase, kata);
  const subject = source.kind === "files" ? "it" : name;
  const hash = await sha256(input);
  // A package often repeats its samples among the secret cases.
  if (seen.has(hash) && !isPackage(kata)) {
    const message = `${subject} has the same input as ${seen.get(hash)}. Remove one.`;
    findings.add("problem", place, message);
  } else seen.set(hash, name);

  const text = decode(input);
  const refusal = await findings.attempt(place, () => code.validate({ input: text, group }));
  if (refusal) {
    const line = source.kind === "files" ? refusal.line : undefined;
    const reason = line === undefined ? withLine(refusal) : refusal.reason;
    const validator = basename(kata.files.validate ?? "the validator");
    const message = `${validator} refuses ${subject}: ${reason}. Correct the input, or the rule.`;
    const at = typeof place === "string" ? { file: place, line } : place;
    return void findings.add("problem", at, message);
  }
  const misfit = kata.signature && inputMisfit(text, kata.signature);
  if (misfit) {
    return void findings.add("problem", place, `${subject} does not fit the signature: ${misfit}`);
  }
  const complete = source.kind === "generated"
    ? withPins
    : source.kind === "listed"
    ? withListedAnswer
    : withAnswer;
  return await complete(testCase, { ...inspection, input, hash });
}

async function withAnswer(
  testCase: Case,
  { kata, code, findings, fix, input }: Inspection & { input: Uint8Array },
): Promise<Case | undefined> {
  const { source } = testCase;
  if (source.kind !== "files") return testCase;
  for (const file of isPackage(kata) ? [] : [source.input, source.expected]) {
    if (file === undefined || (statOf(file)?.size ?? 0) <= LARGEST_FIXTURE_BYTES) continue;
    findings.add("advice", file, "it is over 64 KiB. Make it a recipe in fixtures/generated.json.");
  }
  if (source.expected !== undefined || kata.grader.answers !== "needed") return testCase;
  const expected = source.input.replace(/\.in$/i, ".out");
  if (!fix || isPackage(kata)) {
    const remedy = isPackage(kata) ? "its .ans file" : `${basename(expected)}, or run verify --fix`;
    const message = `it has no answer. Write ${remedy}.`;
    return void findings.add("problem", source.input, message);
  }
  if (writeNew(expected, await answerToSave(input, code))) {
    findings.add("fixed", expected, "written from the reference. Check it by eye.");
  }
  return { ...testCase, source: { ...source, expected } };
}

async function withListedAnswer(
  testCase: Case,
  { kata, code, findings, fix, input }: Inspection & { input: Uint8Array },
): Promise<Case | undefined> {
  const { name, source } = testCase;
  if (source.kind !== "listed") return testCase;
  if (source.expected === undefined && kata.grader.answers === "needed") {
    if (!fix) {
      const message = `${name} has no answer. Add "=> ANSWER", or run verify --fix.`;
      return void findings.add("problem", placeOf(testCase, kata), message);
    }
    const answer = await answerToSave(input, code);
    insertAnswer(source.file, {
      name,
      answer: typeof answer === "string" ? answer : decode(answer),
    });
    // The cases after it have moved down.
    const sources = new Map(readCaseList(source.file).map((each) => [each.name, each.source]));
    for (const each of kata.cases) Object.assign(each.source, sources.get(each.name));
    const message = `the reference answered ${name}. Check it by eye.`;
    findings.add("fixed", answerPlaceOf(testCase)!, message);
  }
  // An answer that is not of the result's type is refused here.
  await expectedOf(testCase, { input, code });
  return testCase;
}

async function withPins(
  testCase: Case,
  { kata, code, findings, fix, input, hash }: Inspection & { input: Uint8Array; hash: string },
): Promise<Case | undefined> {
  const { name, source } = testCase;
  if (source.kind !== "generated") return testCase;
  const { manifest } = source;
  const recipe = { ...source.recipe };
  const holds = (pin: Pin, made: string): boolean => {
    if (recipe[pin] === undefined && fix) {
      recipe[pin] = made;
      const recipes = JSON.parse(readText(manifest));
      recipes[name][pin] = made;
      writeAtomically(manifest, `${JSON.stringify(recipes, null, 2)}\n`);
      findings.add("fixed", manifest, `pinned "${pin}" of ${name}.`);
    }
    if (recipe[pin] === made) return true;
    const maker = pin === "inputSha256" ? "generator" : "reference";
    const message = recipe[pin] === undefined
      ? `${name} has no "${pin}". Run verify --fix to pin it.`
      : `the ${maker} no longer gives what "${pin}" of ${name} pins. Undo the change to the ` +
        `${maker}, or delete the pin and run verify --fix.`;
    findings.add("problem", manifest, message);
    return false;
  };
  if (!holds("inputSha256", hash)) return undefined;
  const answer = kata.grader.answers === "needed" ? await code.answer(input) : undefined;
  if (answer && !holds("outputSha256", await sha256(answer))) return undefined;
  // As text, so that the checks that follow need not generate and answer it again.
  const expected = answer && decode(answer);
  return { ...testCase, source: { kind: "text", input: decode(input), expected } };
}

/** A validator that has no rules would let every check of inputs pass. */
export async function checkValidator({ kata, code, findings }: Subject): Promise<string | void> {
  const file = kata.files.validate;
  if (!file && hasValidator(kata)) return "by the signature's bounds";
  if (!file) {
    const message = isPackage(kata)
      ? "a package's input validators are not run."
      : "no input was checked against the statement's limits. Add validate.ts.";
    return findings.add("skipped", kata.folder, message);
  }
  // Crashing on nonsense is a way of refusing it too.
  const refusal = await code.validate({ input: "\x01 -1e999 ?\n\n\x02\n", group: "secret" })
    .catch(() => true);
  if (!refusal) findings.add("advice", file, "it accepts nonsense. Have it check every limit.");
  return `by ${basename(file)}`;
}

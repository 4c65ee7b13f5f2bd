import { KataCode } from "../engine/kata_code.ts";
import { type Report, timeOf } from "../engine/result.ts";
import type { Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { counted } from "../support/text.ts";
import { duration } from "../support/units.ts";
import { checkChecker } from "./checks/checker.ts";
import { checkFixtures, checkValidator } from "./checks/fixtures.ts";
import { checkFolder } from "./checks/folder.ts";
import { checkBrute, checkGenerator, type Generated } from "./checks/generator.ts";
import { checkModels } from "./checks/models.ts";
import { checkReference } from "./checks/reference.ts";
import { checkStarter } from "./checks/starter.ts";
import { checkStatement } from "./checks/statement.ts";
import { checkView } from "./checks/view.ts";
import { checkWrongSolutions } from "./checks/wrong.ts";
import { type CheckName, Findings } from "./findings.ts";
import type * as Mutants from "./mutants/check.ts";
import { isPackage, sideBySide, type Subject } from "./subject.ts";
import { Turns } from "./turns.ts";

export interface VerifyOptions {
  context: Context;
  fix?: boolean;
  mutants?: boolean;
  /** Lets mutants meet the bonus tier. Every other check always does. */
  hard?: boolean;
  jobs?: number;
}

type Work = (subject: Subject) => Promise<string | void> | string | void;

/** Runs every check that the kata in `folder` has the parts for. */
export async function verifyKata(folder: string, options: VerifyOptions): Promise<Findings> {
  const began = performance.now();
  const findings = new Findings(folder);
  let kata: Kata | undefined;
  await findings.check("folder", async () => {
    kata = await checkFolder(findings, options.context);
    if (!kata) findings.add("skipped", folder, "no code was run, since the kata does not load.");
  });
  if (kata) {
    await using code = new KataCode(kata, options.context);
    const { jobs = 1 } = options;
    // These have few solutions, and many or long cases.
    const turns = new Turns(isPackage(kata) || kata.grader.scorer ? 1 : jobs);
    await runChecks({ kata, code, findings, cases: [], jobs, turns }, options);
  }
  findings.seconds = (performance.now() - began) / 1000;
  return findings;
}

async function runChecks(subject: Subject, options: VerifyOptions): Promise<void> {
  const { kata, findings } = subject;
  let reference: Report | undefined;
  const check = (name: CheckName, work: Work, isReady = true) => (part: Subject): Promise<void> =>
    part.findings.check(name, () => {
      if (isReady) return work(part);
      const message = `"${name}" was not checked. Mend the problems first.`;
      part.findings.add("skipped", kata.folder, message);
    });

  await check("fixtures", (part) => checkFixtures(part, options))(subject);
  await check("inputs", checkValidator)(subject);
  await check("statement", checkStatement)(subject);
  // Without all its fixtures, a kata would be blamed for mistakes that it does catch.
  const isWhole = subject.cases.length > 0 && subject.cases.length === kata.cases.length;
  const knownProblems = findings.of("problem");
  await sideBySide(subject, [
    async (part) => {
      await check("reference", async () => {
        reference = await checkReference(part);
        return reference && describeReference(reference, kata);
      })(part);
      if (!kata.files.check && !kata.files.score) return;
      const problems = [...knownProblems, ...part.findings.of("problem")];
      await check("checker", () => checkChecker(part, problems))(part);
    },
    ...isPackage(kata) ? [] : [checkRandomCases],
    check("wrong", checkWrongSolutions, isWhole),
    ...kata.models?.length ? [check("models", checkModels, isWhole)] : [],
    check("starter", checkStarter, isWhole),
    ...kata.files.view ? [check("view", checkView)] : [],
  ]);
  if (!options.mutants) return;
  const isSound = reference !== undefined && findings.of("problem").length === 0;
  await check("mutants", async () => {
    // Computed, so that the parser is loaded for --mutants only.
    const mutants: typeof Mutants = await import(import.meta.resolve("./mutants/check.ts"));
    return await mutants.checkMutants(subject, { ...options, reference: reference! });
  }, isSound)(subject);
}

async function checkRandomCases(subject: Subject): Promise<void> {
  let generated: Generated[] | undefined;
  await subject.findings.check("generator", async () => {
    generated = await checkGenerator(subject);
    return generated && "valid and deterministic";
  });
  await subject.findings.check("brute", () => checkBrute(subject, generated));
}

function describeReference({ cases, timeLimitMs }: Report, kata: Kata): string {
  const limit = duration(timeLimitMs!);
  if (kata.grader.scorer) return `${counted(cases.length, "valid answer")} at ${limit} each`;
  const slowest = cases.reduce((most, result) => Math.max(most, timeOf(result)), 0);
  return `slowest ${duration(slowest)} of ${limit}`;
}

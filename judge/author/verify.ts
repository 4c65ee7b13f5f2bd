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
import { Findings } from "./findings.ts";
import type * as Mutants from "./mutants/check.ts";
import { isPackage, type Subject } from "./subject.ts";

export interface VerifyOptions {
  context: Context;
  fix?: boolean;
  mutants?: boolean;
  /** Lets mutants meet the bonus tier. Every other check always does. */
  hard?: boolean;
  jobs?: number;
}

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
    await runChecks({ kata, code, findings, cases: [], jobs: options.jobs }, options);
  }
  findings.seconds = (performance.now() - began) / 1000;
  return findings;
}

async function runChecks(subject: Subject, options: VerifyOptions): Promise<void> {
  const { kata, findings } = subject;
  let reference: Report | undefined;
  let generated: Generated[] | undefined;
  const checkIf = (isReady: boolean): Findings["check"] => (name, work) =>
    findings.check(name, () => {
      if (isReady) return work();
      findings.add("skipped", kata.folder, `"${name}" was not checked. Mend the problems first.`);
    });

  await findings.check("fixtures", () => checkFixtures(subject, options));
  await findings.check("inputs", () => checkValidator(subject));
  await findings.check("statement", () => checkStatement(subject));
  await findings.check("reference", async () => {
    reference = await checkReference(subject);
    return reference && describeReference(reference, kata);
  });
  if (kata.files.check || kata.files.score) {
    await findings.check("checker", () => checkChecker(subject));
  }
  if (!isPackage(kata)) {
    await findings.check("generator", async () => {
      generated = await checkGenerator(subject);
      return generated && "valid and deterministic";
    });
    await findings.check("brute", () => checkBrute(subject, generated));
  }
  // Without all its fixtures, a kata would be blamed for mistakes that it does catch.
  const isWhole = subject.cases.length > 0 && subject.cases.length === kata.cases.length;
  await checkIf(isWhole)("wrong", () => checkWrongSolutions(subject));
  if (kata.models?.length) await checkIf(isWhole)("models", () => checkModels(subject));
  await checkIf(isWhole)("starter", () => checkStarter(subject));
  if (kata.files.view) await findings.check("view", () => checkView(subject));
  if (!options.mutants) return;
  const isSound = reference !== undefined && findings.of("problem").length === 0;
  await checkIf(isSound)("mutants", async () => {
    // Computed, so that the parser is loaded for --mutants only.
    const mutants: typeof Mutants = await import(import.meta.resolve("./mutants/check.ts"));
    return await mutants.checkMutants(subject, { ...options, reference: reference! });
  });
}

function describeReference({ cases, timeLimitMs }: Report, kata: Kata): string {
  const limit = duration(timeLimitMs!);
  if (kata.grader.scorer) return `${counted(cases.length, "valid answer")} at ${limit} each`;
  const slowest = cases.reduce((most, result) => Math.max(most, timeOf(result)), 0);
  return `slowest ${duration(slowest)} of ${limit}`;
}

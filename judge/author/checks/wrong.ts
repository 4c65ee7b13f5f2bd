import { basename } from "node:path";
import { doesNotBuild } from "../../build/build_failure.ts";
import { type CaseResult, decidingCase } from "../../engine/result.ts";
import { declaredSolutions } from "../../kata/declared.ts";
import type { DeclaredSolution } from "../../kata/kata.ts";
import { counted } from "../../support/text.ts";
import { isPackage, judgeFile, sideBySide, type Subject } from "../subject.ts";
import { verifyingLimit } from "./reference.ts";
import { checkScore } from "./score.ts";
import { type Caught, findTwins } from "./twins.ts";

/** Each solution that declares a verdict must get it. */
export async function checkWrongSolutions(subject: Subject): Promise<string | void> {
  const { kata, findings } = subject;
  const declared = declaredSolutions(kata).filter(({ file }) => file !== kata.files.solution);
  if (declared.every(({ verdicts }) => verdicts.includes("AC"))) {
    const place = isPackage(kata) ? "submissions/wrong_answer/" : "wrong/";
    const message = `nothing shows that the fixtures catch mistakes. Add a solution to ${place}.`;
    findings.add("skipped", kata.folder, message);
  }
  for (const { file, reason } of kata.skippedSubmissions ?? []) {
    findings.add("skipped", file, `it was not run: ${reason}.`);
  }
  const outcomes = await sideBySide(
    subject,
    declared.map((solution) => async (part): Promise<Caught[]> => {
      const place = { file: solution.file, line: solution.line };
      const failure = await part.findings.attempt(place, () => checkDeclared(solution, part));
      return failure?.verdict === "WA" && solution.sentence ? [{ solution, failure }] : [];
    }),
  );
  await findTwins(outcomes.flat(), subject);
  const skipped = findings.of("skipped").map(({ file }) => file);
  const checked = declared.filter(({ file }) => !skipped.includes(file));
  if (checked.length > 0) return counted(checked.length, "declared verdict");
}

/** Returns the case that gives it its declared verdict, if one does. */
async function checkDeclared(
  solution: DeclaredSolution,
  subject: Subject,
): Promise<CaseResult | void> {
  const { verdicts, problem, score, isPartial } = solution;
  const { findings, code } = subject;
  const place = { file: solution.file, line: solution.line };
  if (problem) return findings.add("problem", { ...place, line: place.line ?? 1 }, problem);
  const file = await code.fileToRun(solution);
  // Being too slow for the bonus tier alone is fair. A wrong answer must be caught without it.
  const cases = subject.cases
    .filter(({ group }) => group !== "hard" || verdicts.some((each) => /TLE|MLE/.test(each)));
  const timeLimitMs = verifyingLimit(subject);
  const expectsTimeOut = verdicts.join() === "TLE" && !isPackage(subject.kata);
  // A score needs every case.
  const report = await judgeFile(subject, {
    file,
    cases,
    timeLimitMs,
    expectsTimeOut,
    failFast: !score,
    jobs: 1,
  });
  const failure = decidingCase(report.cases);
  if (failure?.verdict === "WA" && failure.shortOutput === "" && !isPackage(subject.kata)) {
    const whole = await judgeFile(subject, { file, cases, timeLimitMs });
    if (whole.passed === 0 && whole.cases.every(({ shortOutput }) => shortOutput === "")) {
      const message = "it prints nothing on any case, so it tests no fixture. Have it answer.";
      return findings.add("problem", place, message);
    }
  }
  // To the package format, a valid answer is accepted whatever it scores.
  const verdict = failure?.partial ? "AC" : report.verdict;
  const isUnbounded = report.points?.max === null && report.points.min === undefined;
  const fallsShort = isPartial && verdict === "AC" && (failure?.partial || isUnbounded);
  if (fallsShort || verdicts.some((each) => each === verdict)) {
    checkScore(report, { file, subject });
    return failure;
  }
  if (failure?.verdict === "JE") return findings.fault(place, failure.reason!);
  const declared = verdicts.join(" or ");
  const message = report.buildMessage !== null
    ? doesNotBuild(report.buildMessage)
    : isPartial
    ? "it is partially accepted, but gets the best score. Move it to accepted/."
    : failure && !failure.partial
    ? `it declares ${declared}, but gets ${failure.verdict} on ${failure.name}: ` +
      `${failure.reason}. Correct the solution, or the verdict that it declares.`
    : `it declares ${declared}, but passes every case. Add a fixture that catches it.`;
  // A slip's copy has the reference's name and lines.
  findings.add(
    "problem",
    place,
    solution.edited ? message.replaceAll(file, basename(file)) : message,
  );
}

import { contentOf } from "../../check/content.ts";
import { expectedOf, inputOf } from "../../engine/case_data.ts";
import { KataError } from "../../support/errors.ts";
import { counted, encode } from "../../support/text.ts";
import type { Finding } from "../findings.ts";
import { answerPlaceOf, placeOf, type Subject } from "../subject.ts";

const NONSENSE = ["", "hello\n"];

/** A checker must accept the stored answers, and a checker or scorer must survive a wrong output. */
export async function checkChecker(subject: Subject, problems: Finding[]): Promise<string | void> {
  const { kata, code, findings, cases } = subject;
  const file = (kata.files.check ?? kata.files.score)!;
  if (cases.length === 0 || problems.some((found) => found.file === file)) {
    return findings.add("skipped", file, "it was not tried further. Mend the problems first.");
  }
  const accepted = kata.files.check ? await checkStoredAnswers(subject) : 0;
  const input = await inputOf(cases[0], code);
  const expected = await expectedOf(cases[0], { input, code });
  for (const actual of NONSENSE) {
    try {
      await kata.grader.assess!({ input, expected, actual: contentOf(encode(actual)) }, code);
    } catch (error) {
      if (!(error instanceof KataError)) throw error;
      const advice = `it must refuse an output such as ${JSON.stringify(actual)}, as Reader does.`;
      return findings.add("problem", file, `${advice} Instead, ${error.problem}`);
    }
  }
  return `${accepted > 0 ? `accepts ${counted(accepted, "answer")}, and ` : ""}survives nonsense`;
}

/** Generated cases are left out: their answers are the reference's, which has been judged. */
async function checkStoredAnswers({ kata, code, findings, cases }: Subject): Promise<number> {
  let accepted = 0;
  for (const testCase of cases) {
    if (testCase.source.kind === "text" || testCase.source.kind === "generated") continue;
    const input = await inputOf(testCase, code);
    const expected = (await expectedOf(testCase, { input, code }))!;
    const texts = { input, expected, actual: expected };
    const { verdict, reason } = await kata.grader.assess!(texts, code);
    if (verdict === "AC") accepted++;
    else {
      const message = `the checker refuses this answer (${reason}). Correct one of them.`;
      findings.add("problem", answerPlaceOf(testCase) ?? placeOf(testCase, kata), message);
    }
  }
  return accepted;
}

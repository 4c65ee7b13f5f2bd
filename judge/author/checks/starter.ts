import { decidingCase } from "../../engine/result.ts";
import { LANGUAGES } from "../../languages/built_in.ts";
import { languageCalled, languageOf, loadLanguages } from "../../languages/language_table.ts";
import { starterFor } from "../../workspace/starter_for.ts";
import { isPackage, judgeFile, Scratch, type Subject } from "../subject.ts";
import { verifyingLimit } from "./reference.ts";

/** What `start` writes, in the reference's language, must build, and must not pass as it is. */
export async function checkStarter(subject: Subject): Promise<string | void> {
  const { kata, code, findings } = subject;
  const languages = loadLanguages(code.context);
  const authors = languageOf(kata.files.solution ?? "", languages);
  const language = authors?.abilities?.starter
    ? authors
    : languageCalled(LANGUAGES[0].id, languages);
  using scratch = new Scratch();
  const file = scratch.path(`starter.${language.extensions[0]}`);
  Deno.writeTextFileSync(file, await starterFor(kata, language));
  const cases = subject.cases.filter(({ group }) => group !== "hard");
  const timeLimitMs = verifyingLimit(subject);
  const report = await judgeFile(subject, { file, cases, timeLimitMs, failFast: true, jobs: 1 });
  const starter = `the untouched ${language.name} starter`;
  if (report.buildMessage !== null) {
    const message = `${starter} does not build. Change the signature.\n${report.buildMessage}`;
    return findings.add("problem", kata.folder, message.trim());
  }
  if (report.verdict === "JE") {
    return findings.fault(kata.folder, decidingCase(report.cases)!.reason!);
  }
  // Doing nothing may be a valid answer to a scored kata.
  if (report.verdict !== "AC" || report.score !== null) return language.name;
  const remedy = kata.files.check ? "Make the checker stricter." : "Add a case that it fails.";
  // The package format has no such rule.
  const kind = isPackage(kata) ? "advice" : "problem";
  findings.add(kind, kata.files.check ?? kata.folder, `${starter} passes. ${remedy}`);
}

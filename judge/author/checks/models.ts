import { doesNotBuild } from "../../build/build_failure.ts";
import { decidingCase } from "../../engine/result.ts";
import { counted } from "../../support/text.ts";
import { judgeFile, sideBySide, type Subject } from "../subject.ts";
import { verifyingLimit } from "./reference.ts";

/** Each model solution must pass every case, the bonus tier included. */
export async function checkModels(subject: Subject): Promise<string | void> {
  const { kata } = subject;
  const works = (kata.models ?? []).map((file) => (part: Subject): Promise<boolean | undefined> =>
    part.findings.attempt(file, () => passes(file, part))
  );
  const passed = (await sideBySide(subject, works)).filter(Boolean).length;
  if (passed > 0) return `${counted(passed, "model")} accepted`;
}

async function passes(file: string, subject: Subject): Promise<boolean> {
  const { findings } = subject;
  const timeLimitMs = verifyingLimit(subject);
  const report = await judgeFile(subject, { file, timeLimitMs, failFast: true });
  const failure = decidingCase(report.cases);
  if (report.buildMessage !== null) {
    findings.add("problem", file, doesNotBuild(report.buildMessage));
  } else if (!failure) return true;
  else if (failure.verdict === "JE") findings.fault(file, failure.reason!);
  else {
    const log = failure.evidence?.stderr.trim().slice(0, 500) ?? "";
    const message = `it gets ${failure.verdict} on ${failure.name}: ${failure.reason}. ` +
      `A model passes every case, hard ones too. Correct it.\n${log}`;
    findings.add("problem", file, message.trim());
  }
  return false;
}

/** Diagnosis names neither of two mistakes that give the same answers on the small cases. */
import { parse } from "node:path";
import { isSmall } from "../../coach/diagnose/known_mistake.ts";
import type { CaseResult } from "../../engine/result.ts";
import type { DeclaredSolution } from "../../kata/kata.ts";
import { judgeFile, type Subject } from "../subject.ts";

/** A wrong solution that got its declared `WA`, and the first case that it failed. */
export interface Caught {
  solution: DeclaredSolution;
  failure: CaseResult;
}

/** Only those that failed alike are run again, so most katas pay nothing. */
export async function findTwins(caught: Caught[], subject: Subject): Promise<void> {
  const { kata, code, findings } = subject;
  const small = new Set(kata.cases.filter(isSmall).map(({ name }) => name));
  const cases = subject.cases.filter(({ name, group }) => small.has(name) && group !== "hard");
  const suspects = caught.filter(({ failure }) => small.has(failure.name));
  for (const alike of Map.groupBy(suspects, ({ failure }) => traceOf(failure)).values()) {
    const firsts = new Map<string, DeclaredSolution>();
    for (const { solution } of alike.length > 1 ? alike : []) {
      const report = await judgeFile(subject, { file: await code.fileToRun(solution), cases });
      const first = firsts.getOrInsert(report.cases.map(traceOf).join("\0"), solution);
      if (first === solution) continue;
      const message =
        `it answers every small case as ${parse(first.name).name} does, so diagnosis ` +
        "can name neither. Add a small case on which they differ, or remove one.";
      // Katas of the earlier formats passed without this check.
      const kind = kata.files.slips ?? kata.files.caseList ? "problem" : "advice";
      findings.add(kind, { file: solution.file, line: solution.line }, message);
    }
  }
}

function traceOf({ name, verdict, reason, evidence }: CaseResult): string {
  return JSON.stringify([name, verdict, evidence?.texts.actual ?? reason]);
}

import { type CaseResult, type Report, tally } from "../engine/result.ts";

/** A report on cases for which no program ran. */
export function bareReport(cases: CaseResult[], names: Pick<Report, "kata" | "candidate">): Report {
  return {
    ...names,
    reference: false,
    language: undefined,
    mode: null,
    timeLimitMs: null,
    memoryLimitMb: null,
    ...tally(cases),
    score: null,
    diagnosis: null,
    buildMessage: null,
    cases,
  };
}

/** After a verdict: runs the failing case again in a checking build, to find the line at fault. */
import { type CaseResult, decidingCase, type Fault, type Report } from "../engine/result.ts";
import type { LimitOverrides } from "../engine/limits.ts";
import { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";
import { abilityOf } from "../languages/language.ts";
import { UserError } from "../support/errors.ts";
import { isSmall } from "./diagnose/known_mistake.ts";

const BUILD_MS = 30_000;
const RUN_MS = 5000;
/** For a run that went over a limit, and will most likely do so again. */
const RUNAWAY_MS = 1000;

interface Search {
  trial: Trial;
  cases: Case[];
  signal?: AbortSignal;
  /** Called if there is anything to wait for. */
  onStart?(): void;
}

/** Gives the deciding case its `fault`, and returns that case if one was found. */
export async function lookForFault(
  report: Report,
  { trial, cases, signal, onStart }: Search,
): Promise<CaseResult | undefined> {
  const { plan, code: { context } } = trial;
  const failure = decidingCase(report.cases);
  const testCase = cases.find(({ name }) => name === failure?.name);
  if (!failure || !testCase || plan.checking || !context.checksFailures) return undefined;
  const checking = await abilityOf(plan.language, "checking");
  const hasCrashed = failure.verdict === "RE";
  const isWrong = failure.verdict === "WA" && !failure.partial;
  // A missing return or a stray index ends this way too. On a large input, a time-out is slowness.
  const ranAway = ["MLE", "OLE"].includes(failure.verdict) ||
    (failure.verdict === "TLE" && trial.limits.clock === "cpu" && isSmall(testCase));
  const mayHideFault = (isWrong || ranAway) && !checking?.onlyPlaces;
  if (!checking || !(hasCrashed || mayHideFault)) return undefined;
  onStart?.();
  const limits = ranAway
    ? { timeLimitMs: RUNAWAY_MS, memoryLimitMb: trial.limits.memoryMb }
    : { timeLimitMs: undefined, memoryLimitMb: undefined };
  const fault = await checkedRun(testCase, { trial, signal, ...limits });
  if (!fault || (fault.isDeep && !hasCrashed)) return undefined;
  failure.fault = fault;
  return failure;
}

async function checkedRun(
  testCase: Case,
  { trial: { code, candidate, plan }, signal, ...limits }:
    & Pick<Search, "trial" | "signal">
    & LimitOverrides,
): Promise<Fault | undefined> {
  const within = (ms: number): AbortSignal =>
    AbortSignal.any([AbortSignal.timeout(ms), code.context.signal, ...signal ? [signal] : []]);
  const building = within(BUILD_MS);
  try {
    await using checked = await Trial.open(code, {
      ...candidate,
      mode: plan.mode,
      strictness: "lenient",
      ...limits,
      signal: building,
    });
    // Its lines would be those of a file that has been saved since.
    if (checked.plan.source?.text !== plan.source?.text) return undefined;
    // Its output is of no interest, and an input of the user's may have no answer.
    const unchecked = code.kata.grader.assess !== undefined;
    const options = { alwaysEvidence: true, unchecked, signal: within(RUN_MS) };
    return (await checked.judgeCase(testCase, options)).result.fault;
  } catch (error) {
    if (error instanceof UserError || building.aborted) return undefined;
    throw error;
  }
}

import { harmless } from "../../check/visible.ts";
import { bareResult } from "../../engine/result.ts";
import type { CaseOptions, Trial } from "../../engine/trial.ts";
import { judgeAttempt } from "../../practice/judge_attempt.ts";
import { skippedSentence } from "../../report/terminal.ts";
import { Scorekeeper, shortName } from "../../scoring/scoreboard.ts";
import { counted, decode } from "../../support/text.ts";
import { DAY_MS } from "../../support/units.ts";
import { selectCases } from "../../workspace/select_cases.ts";
import { solverOrigin } from "../../workspace/solver_origin.ts";
import { caseCalled } from "../call.ts";
import { shownCase, shownReport } from "../shown.ts";
import type { Job, JobOptions } from "./job.ts";

/** A solver's log is passed on up to here, so that one that never stops cannot fill the memory. */
const LOG_BYTES = 2 ** 20;

export const judgeJob: Job = async (trial, { send, hard, only, allCases }) => {
  const { kata, context } = trial.code;
  const cases = only ? [caseCalled(only, trial.code)] : selectCases(kata, { context, hard });
  send({ type: "cases", cases: cases.map((each) => shownCase(bareResult(each, "SKIP"), context)) });
  const keeper = kata.grader.scorer ? new Scorekeeper(trial.code) : undefined;
  const report = await judgeAttempt(trial, {
    cases,
    signal: context.signal,
    skipAfterTimeOuts: !allCases,
    alwaysEvidence: cases.length === 1 && !keeper,
    ...keeper && scoredListeners(trial, { keeper, send }),
    onResult: (result) => send({ type: "result", result: shownCase(result, context) }),
  });
  const days = report.review &&
    Math.max(1, Math.round((report.review.dueAt - Date.now()) / DAY_MS));
  const review = days ? `It comes back for review in ${counted(days, "day")}.` : undefined;
  const rows = (await keeper?.board(cases, report.cases))?.rows;
  return {
    report: shownReport(report, context),
    notes: [skippedSentence(report), ...report.caveats, report.warning, review].filter((note) =>
      typeof note === "string"
    ),
    judged: { report, cases },
    bests: rows &&
      Object.fromEntries(rows.flatMap(({ name, best }) => best ? [[name, best.score]] : [])),
  };
};

function scoredListeners(
  trial: Trial,
  { keeper, send }: Pick<JobOptions, "send"> & { keeper: Scorekeeper },
): CaseOptions {
  const command = `${trial.code.context.invocation} serve`;
  const origin = solverOrigin(trial, { store: keeper.store, command });
  let logged = 0;
  return {
    onStderr(bytes, scenario) {
      if ((logged += bytes.length) > LOG_BYTES) return;
      const lines = decode(bytes).split(/[\r\n]+/).filter(Boolean);
      const text = lines.map((line) => `${shortName(scenario)} │ ${line}\n`).join("");
      send({ type: "log", text: harmless(text) });
    },
    onAnswer: (answer) => keeper.keep(answer, origin),
  };
}

/** The engine's results as the page shows them: named in words, and cut to what it can use. */
import { harmless } from "../check/visible.ts";
import { type CaseResult, decidingCase, type Fault, type Report } from "../engine/result.ts";
import { faultText, titleOf, VERDICT_NAMES } from "../report/failure.ts";
import { barredSentences, groupPoints, pointsText } from "../report/points.ts";
import { buildFailureName } from "../report/terminal.ts";
import { type Context, withShortPaths } from "../support/context.ts";
import type { ShownCase, ShownFault, ShownReport } from "./protocol.ts";
import { shownCall } from "./shown_call.ts";

const LONGEST_TEXT = 2 ** 16;

function readable(text: string, context: Context): string {
  const cut = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  return withShortPaths(harmless(cut), context);
}

/** Sentences of the terminal's, with the page's control in place of the flag. */
export function inPageWords(text: string): string {
  return text.replace(" (`--hard`)", "").replace(
    /(Add )?`?--hard\b`?/g,
    (_, add) => `${add ? "Tick " : ""}"Bonus tier"`,
  );
}

export function shownFault(fault: Fault, context: Context): ShownFault {
  return { ...fault, code: harmless(fault.code), text: faultText(fault, context) };
}

export function shownCase(result: CaseResult, context: Context): ShownCase {
  const { evidence } = result;
  const reason = evidence?.call ? evidence.call.why : result.reason;
  const texts = Object.entries(evidence?.texts ?? {})
    .filter(([, text]) => text !== undefined && text.length <= LONGEST_TEXT);
  const { values, ...call } = evidence?.call ?? { why: null };
  return {
    ...result,
    call: values && shownCall(values, { isWrong: result.verdict === "WA" }),
    title: titleOf(result),
    fault: result.fault && shownFault(result.fault, context),
    reason: reason && readable(reason, context),
    evidence: evidence && {
      ...evidence,
      call: evidence.call && call,
      printed: readable(evidence.printed, context),
      stderr: readable(evidence.stderr, context),
      texts: Object.fromEntries(texts),
    },
  };
}

export function shownReport(report: Report, context: Context): ShownReport {
  const { verdict, passed, total, score, timeLimitMs, language, mode, buildMessage } = report;
  const deciding = decidingCase(report.cases);
  const plainTitle = verdict === "CE" ? buildFailureName(report) : VERDICT_NAMES[verdict];
  return {
    verdict,
    passed,
    total,
    score,
    timeLimitMs,
    title: deciding ? titleOf(deciding) : plainTitle,
    points: report.points && {
      total: pointsText(report.points),
      groups: [...groupPoints(report.points)],
      reasons: barredSentences(report.points),
    },
    judgedAs: [language?.name, mode].filter(Boolean).join(" "),
    diagnosis: report.diagnosis && readable(report.diagnosis, context),
    buildMessage: buildMessage && readable(buildMessage, context),
    cases: report.cases.map((result) => shownCase(result, context)),
    deciding: deciding?.name ?? null,
  };
}

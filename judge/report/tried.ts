import { harmless } from "../check/visible.ts";
import { withUncutEvidence } from "../engine/evidence.ts";
import { hasFailed, type Report } from "../engine/result.ts";
import { caseDetail, labeller, logLines, type Screen, textLines, titleOf } from "./failure.ts";
import { paragraphs } from "./table.ts";
import { figures, heading, verdictLines } from "./terminal.ts";

const STDERR_LINES = 200;

/** A run on one input: a program's whole output as it is, and then how the run went. */
export function triedLines(report: Report, screen: Screen & { output: string }): string[] {
  const { paint, output } = screen;
  const [result] = report.cases;
  const { evidence } = result;
  if (!evidence) return verdictLines(report, screen);
  const isShownInDetail = evidence.call !== undefined || evidence.transcript !== undefined;
  const usage = paint("dim", figures(result).trim());
  const points = result.score === null ? "" : `, for ${result.score} points`;
  const title = harmless(`${titleOf(result)} on ${result.name}${points}`);
  const [first, ...rest] = hasFailed(result) || isShownInDetail
    ? caseDetail(withUncutEvidence(result), screen)
    : [
      `  ${paint(result.isUnchecked ? "bold" : ["bold", "green"], title)}`,
      ...labeller(screen)("stderr", logLines(evidence.stderr, screen, STDERR_LINES)),
    ];
  return paragraphs([
    heading(report, screen),
    isShownInDetail || (hasFailed(result) && !output)
      ? []
      : [output.replace(/\n$/, "") || paint("dim", "  (no output)")],
    [`${first}   ${usage}`, ...rest],
    report.notes?.flatMap((text) => textLines(text, { ...screen, colour: "dim" })) ?? [],
    textLines(report.diagnosis ?? "", { ...screen, colour: "yellow" }),
  ]);
}

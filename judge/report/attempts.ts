/** Many attempts at a glance, for `all`. */
import { resolve } from "node:path";
import { harmless, oneLine } from "../check/visible.ts";
import { decidingCase, type Report } from "../engine/result.ts";
import { type Context, withShortPaths } from "../support/context.ts";
import { counted, withCommas } from "../support/text.ts";
import type { Screen } from "./failure.ts";
import { annotate, summarise } from "./github.ts";
import { table } from "./table.ts";

function detailOf({ verdict, score, buildMessage, cases }: Report, context: Context): string {
  if (verdict === "AC") return score === null ? "" : `${withCommas(score)} points`;
  const failure = decidingCase(cases);
  const where = failure && verdict !== "JE" ? `${failure.name}: ` : "";
  return withShortPaths(buildMessage?.trim() ?? where + (failure?.reason ?? "stopped"), context);
}

/** A compiler may begin with the place, and name the error on a later line. */
function gistOf(detail: string): string {
  const lines = detail.split("\n");
  return lines.find((line) => /error\b/i.test(line)) ?? lines[0];
}

function conclusion(reports: Report[]): string {
  const accepted = reports.filter(({ verdict }) => verdict === "AC").length;
  return `${accepted} of ${counted(reports.length, "attempt")} accepted.`;
}

export function attemptLines(
  reports: (Report & { caveats?: string[] })[],
  { paint, context }: Screen,
): string[] {
  const rows = reports.map((report) => {
    const { candidate, verdict, passed, total } = report;
    const [mark, colour] = verdict === "AC" ? ["✓", "green"] as const : ["✗", "red"] as const;
    const gist = harmless(gistOf(detailOf(report, context)));
    const name = oneLine(candidate!);
    return [paint(colour, mark), name, paint(colour, verdict), `${passed}/${total}`, gist];
  });
  const caveats = reports.flatMap(({ kata, caveats = [] }) =>
    caveats.map((text) => paint("dim", harmless(`${kata}: ${text}`)))
  );
  return [...table(rows, { align: "lllrl" }), "", ...caveats, conclusion(reports)];
}

export function tellGithub(reports: Report[], context: Context): void {
  const failures = reports.filter(({ verdict }) => verdict !== "AC").map((report) => ({
    file: resolve(context.cwd, report.candidate!),
    title: `${report.kata}: ${report.verdict}`,
    message: [detailOf(report, context), report.diagnosis].filter(Boolean).join("\n"),
  }));
  annotate(failures, context);
  const rows = reports.map((report) => [
    report.kata,
    report.candidate!,
    `${report.verdict === "AC" ? "✓" : "✗"} ${report.verdict}`,
    `${report.passed}/${report.total}`,
    detailOf(report, context),
  ]);
  const head = ["kata", "file", "verdict", "passed", "detail"];
  summarise({ heading: conclusion(reports), rows: [head, ...rows] }, context);
}

/** Many attempts at a glance, for `all`. */
import { extname, resolve } from "node:path";
import { harmless, oneLine } from "../check/visible.ts";
import { decidingCase, type Report } from "../engine/result.ts";
import type { Matches } from "../practice/match_attempts.ts";
import { type Context, shownPath, withShortPaths } from "../support/context.ts";
import { someOf } from "../support/some_of.ts";
import { counted, withCommas } from "../support/text.ts";
import type { Screen } from "./failure.ts";
import { annotate, summarise } from "./github.ts";

/** One long path should not push every verdict off the screen. */
const WIDEST_NAME = 56;

export function detailOf(
  { verdict, score, buildMessage, cases }: Report,
  context: Context,
): string {
  if (verdict === "AC") return score === null ? "" : `${withCommas(score)} points`;
  const failure = decidingCase(cases);
  const where = failure && verdict !== "JE" ? `${failure.name}: ` : "";
  return withShortPaths(buildMessage?.trim() ?? where + (failure?.reason ?? "stopped"), context);
}

/** A compiler may begin with the place, and name the error on a later line. */
export function gistOf(detail: string): string {
  const lines = detail.split("\n");
  return lines.find((line) => /error\b/i.test(line)) ?? lines[0];
}

export function conclusion(reports: Report[]): string {
  const accepted = reports.filter(({ verdict }) => verdict === "AC").length;
  return `${accepted} of ${counted(reports.length, "attempt")} accepted.`;
}

/** One attempt's row, which is printed as soon as it is judged. */
export function attemptLine(
  report: Report,
  { paint, context, nameWidth }: Screen & { nameWidth: number },
): string {
  const { candidate, verdict, passed, total } = report;
  const [mark, colour] = verdict === "AC" ? ["✓", "green"] as const : ["✗", "red"] as const;
  return [
    paint(colour, mark),
    oneLine(candidate!).padEnd(Math.min(nameWidth, WIDEST_NAME)),
    paint(colour, verdict.padEnd(3)),
    `${passed}/${total}`.padStart(5),
    harmless(gistOf(detailOf(report, context))),
  ].join("  ").trimEnd();
}

export function summaryLines(
  reports: (Report & { caveats?: string[] })[],
  { paint }: Screen,
): string[] {
  const caveats = reports.flatMap(({ kata, caveats = [] }) =>
    caveats.map((text) => paint("dim", harmless(`${kata}: ${text}`)))
  );
  const { AC: accepted = [], ...failed } = Object.groupBy(reports, ({ verdict }) => verdict);
  const failures = Object.entries(failed).map(([verdict, all]) => `${all.length} ${verdict}`);
  const katasOf = (some: Report[]): number => new Set(some.map(({ kata }) => kata)).size;
  const summary = [
    conclusion(reports),
    failures.length > 0 && `Failed: ${failures.join(", ")}.`,
    katasOf(reports) < reports.length &&
    `${katasOf(accepted)} of ${counted(katasOf(reports), "kata")} with an accepted one.`,
  ];
  return [...new Set(caveats), summary.filter(Boolean).join(" ")];
}

/** The files that are not judged. A repository has many, and they share a line. */
export function leftOutLines(
  { strays, ambiguous, foreign }: Matches,
  { recursive, context }: { recursive?: boolean; context: Context },
): string[] {
  const shown = ({ file }: { file: string }): string => shownPath(file, context);
  const lines = ambiguous.map((each) =>
    `${shown(each)} fits ${someOf(each.katas, 5)}, and is not judged. Name it after one.`
  );
  if (foreign.length > 0) {
    const kinds = [...new Set(foreign.map((file) => extname(file)))].sort();
    lines.push(
      `Left out ${counted(foreign.length, "file")} in no known language: ${someOf(kinds, 5)}`,
    );
  }
  if (recursive) {
    const count = `${counted(strays.length, "file")} match${strays.length > 1 ? "" : "es"} no kata`;
    return strays.length > 0 ? [...lines, `${count}: ${someOf(strays.map(shown), 3)}`] : lines;
  }
  return lines.concat(strays.map((stray) => {
    const meant = stray.meant();
    const guess = meant ? ` Did you mean "${meant}"?` : "";
    return `${shown(stray)} is named after no kata, and is not judged.${guess}`;
  }));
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

import { harmless } from "../check/visible.ts";
import { withUncutEvidence } from "../engine/evidence.ts";
import {
  type CaseResult,
  decidingCase,
  hasFailed,
  type Report,
  type Subject,
  timeOf,
} from "../engine/result.ts";
import type { Context } from "../support/context.ts";
import { counted } from "../support/text.ts";
import { duration, megabytes } from "../support/units.ts";
import { caseDetail, logLines, type Screen, textLines, VERDICT_NAMES } from "./failure.ts";
import { screenWidth } from "./output.ts";
import { barredSentences, groupPoints, pointsText } from "./points.ts";
import { paintFor } from "./style.ts";
import { indented, paragraphs, table, wrap } from "./table.ts";

export function screenOf(context: Context): Screen {
  return { paint: paintFor(Deno.stdout), width: Math.min(screenWidth(), 100), context };
}

export interface VerdictOptions extends Screen {
  /** A line for every case, not only for every group. */
  everyCase?: boolean;
  /** Shows all the lines of a short input or output, as a run of one case always does. */
  uncut?: boolean;
  /** Takes the place of the lines for the groups. */
  overview?: string[];
  /** The command that runs one case again. */
  rerun?: (name: string) => string;
  /** The command that skips no case. */
  runAll?: string;
  /** What `openingLines` gave, if that is on the screen already. */
  opening?: string[];
}

/** A verdict as a person reads it: short, aligned, the cause first and the next step last. */
export function verdictLines(report: Report, options: VerdictOptions): string[] {
  const { paint, rerun } = options;
  const deciding = decidingCase(report.cases);
  const advice = textLines(report.diagnosis ?? "", { ...options, colour: "yellow" });
  if (report.buildMessage !== null) {
    return paragraphs([heading(report, options), buildFailure(report, options), advice]);
  }
  const printing = report.cases.find(({ printed }) => printed);
  const detailed = deciding ??
    (report.cases.length === 1 && report.cases[0].evidence ? report.cases[0] : undefined);
  const isUncut = options.uncut || report.cases.length === 1;
  const shown = detailed && isUncut ? withUncutEvidence(detailed) : detailed;
  const step = deciding
    ? deciding.verdict !== "JE" && report.total > 1 && ["Run only this case:", deciding.name]
    : printing && !detailed && ["See what your function printed:", printing.name];
  const nextStep = step && rerun
    ? [`  ${step[0]}  ${paint("cyan", harmless(rerun(step[1])))}`]
    : [];
  const detail = shown ? caseDetail(shown, options) : conclusion(report, options);
  const isOpened = options.opening?.slice(2).join("\n") === detail.join("\n");
  return paragraphs([
    options.opening ? [] : heading(report, options),
    remarks(report, options),
    options.overview ?? [...groupLines(report, options), ...pointsLines(report, options)],
    isOpened ? [] : detail,
    [...otherFailures(report, options), ...skippedLines(report, options)],
    [...advice, ...nextStep],
  ]);
}

/** The start of a verdict, for while the cases after its first failure still run. */
export function openingLines(
  failure: CaseResult,
  { subject, ...options }: VerdictOptions & { subject: Subject },
): string[] {
  const shown = options.uncut ? withUncutEvidence(failure) : failure;
  return [...heading(subject, options), "", ...caseDetail(shown, options)];
}

/** Says how many cases were skipped after time-outs, if any were. */
export function skippedSentence({ cases }: Report): string | undefined {
  const count = cases.filter(({ isForegone }) => isForegone).length;
  if (count === 0) return undefined;
  return `Skipped after two time-outs: ${counted(count, "case")} of a similar or larger size.`;
}

function skippedLines(report: Report, { paint, runAll }: VerdictOptions): string[] {
  const sentence = skippedSentence(report);
  if (!sentence) return [];
  const step = runAll ? [`  Run every case:  ${paint("cyan", harmless(runAll))}`] : [];
  return [`  ${sentence}`, ...step];
}

export function heading({ kata, candidate, language, mode }: Subject, { paint }: Screen): string[] {
  const parts = [candidate ?? "", language ? `${language.name} ${mode}` : ""].filter(Boolean);
  return [[paint("bold", harmless(kata)), ...parts.map(harmless)].join(paint("dim", " · "))];
}

function remarks({ warnings = [], notes = [] }: Report, screen: Screen): string[] {
  return [
    ...warnings.flatMap((text) => textLines(`warning: ${text}`, { ...screen, colour: "yellow" })),
    ...notes.flatMap((text) => textLines(text, { ...screen, colour: "dim" })),
  ];
}

function pointsLines({ points }: Report, screen: Screen): string[] {
  if (!points) return [];
  const reasons = barredSentences(points).flatMap((text) => textLines(text, screen));
  return ["", `  ${screen.paint("bold", pointsText(points))}`, ...reasons];
}

/** What the verdict `CE` is called. Nobody builds a script. */
export function buildFailureName({ language, isUncallable }: Report): string {
  if (isUncallable) return "Cannot be called";
  return language && !language.build ? "Syntax error" : VERDICT_NAMES.CE;
}

function buildFailure(report: Report, screen: Screen): string[] {
  return [
    `  ${screen.paint(["bold", "red"], buildFailureName(report))}`,
    ...logLines(report.buildMessage!, screen, 30).map((line) => `    ${line}`),
  ];
}

export function markOf(results: CaseResult[], { paint }: Screen): string {
  if (results.some(hasFailed)) return paint("red", "✗");
  return results.some(({ verdict }) => verdict === "SKIP")
    ? paint("dim", "-")
    : paint("green", "✓");
}

function groupLines(report: Report, options: VerdictOptions): string[] {
  const rows: string[][] = [];
  const earnings = groupPoints(report.points);
  const pointsColumn = (text?: string): string[] => report.points ? [text ? ` ${text}` : ""] : [];
  const aside = (text: string): string => options.paint("dim", text && ` ${text}`);
  for (const [group, results] of Map.groupBy(report.cases, (result) => result.group)) {
    const passed = results.filter(({ verdict }) => verdict === "AC").length;
    rows.push([
      `${markOf(results, options)} ${harmless(group)}`,
      `${passed}/${results.length}`,
      ...pointsColumn(earnings.get(group)),
      aside(usage(results, report)),
    ]);
    if (!options.everyCase) continue;
    for (const result of results) {
      const name = harmless(result.name.slice(group.length + 1));
      rows.push([`    ${name}`, result.verdict, ...pointsColumn(), aside(figures(result))]);
    }
  }
  return indented(table(rows, { align: report.points ? "lrr" : "lr" }));
}

function usage(results: CaseResult[], { timeLimitMs }: Report): string {
  const run = results.filter(({ wallMs }) => wallMs !== null);
  if (run.length === 0) return results.every(({ verdict }) => verdict === "SKIP") ? "not run" : "";
  const most = (figure: (result: CaseResult) => number | null): number =>
    run.reduce((top, result) => Math.max(top, figure(result) ?? 0), 0);
  const slowest = `slowest ${duration(most(timeOf))} of ${duration(timeLimitMs!)}`;
  const memoryKb = most((result) => result.memoryKb);
  return memoryKb ? `${slowest} · ${megabytes(memoryKb)}` : slowest;
}

export function figures({ cpuMs, wallMs, memoryKb }: CaseResult): string {
  if (wallMs === null) return "";
  return duration(cpuMs ?? wallMs).padStart(7) +
    (memoryKb === null ? "" : ` · ${megabytes(memoryKb)}`);
}

function conclusion({ verdict, passed, total, score }: Report, { paint }: Screen): string[] {
  if (verdict === "AC") {
    return score === null ? [`  ${paint(["bold", "green"], VERDICT_NAMES.AC)}`] : [];
  }
  return [`  Stopped after ${passed} of ${counted(total, "case")}.`];
}

function otherFailures({ cases }: Report, { paint, width, everyCase }: VerdictOptions): string[] {
  const deciding = decidingCase(cases);
  const others = cases.filter((result) => result !== deciding && hasFailed(result));
  if (others.length === 0 || everyCase) return [];
  const named = others.slice(0, 4).map(({ name, verdict }) => `${harmless(name)}\0(${verdict})`)
    .join(", ");
  const rest = others.length > 4 ? ` and ${others.length - 4} more` : "";
  return wrap(`Also failed: ${named}${rest}`, width - 4)
    .map((line) => `  ${paint("dim", line.replaceAll("\0", " "))}`);
}

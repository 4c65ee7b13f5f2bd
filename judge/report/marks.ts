/** A class's marks, for `all --by-person`. */
import { stripVTControlCharacters } from "node:util";
import { oneLine } from "../check/visible.ts";
import type { Report } from "../engine/result.ts";
import { type Cell, type Marks, pointsOf } from "../practice/marking/mark_class.ts";
import { someOf } from "../support/some_of.ts";
import { counted, withCommas } from "../support/text.ts";
import { conclusion, detailOf, gistOf } from "./attempts.ts";
import { type Screen, textLines } from "./failure.ts";
import { reportJson } from "./json.ts";
import { paragraphs, table, widthMeasure } from "./table.ts";

export async function marksLines({ katas, rows }: Marks, screen: Screen): Promise<string[]> {
  const { paint, width } = screen;
  const grid = [
    ["person", ...katas.map(oneLine), "accepted"].map((text) => paint("bold", text)),
    ...rows.map(({ person, cells }) => [
      oneLine(person),
      ...cells.map((cell) => cellText(cell, screen)),
      `${acceptedIn(cells)}/${katas.length}`,
    ]),
  ];
  const widthOf = await widthMeasure([...katas, ...rows.map(({ person }) => person)]);
  const cells = rows.flatMap(({ cells }) => cells).filter((cell) => cell.length > 0);
  const counting = cells.map(([best]) => best);
  const unrun = counting.filter((report) => !hasRun(report))
    .map((report) => whyNotRun(report, screen));
  const remarks = [
    ...cells.filter((cell) => cell.length > 1).map(([best, ...others]) =>
      `* ${best.candidate} counts, as the best of ${others.length + 1} files. Also there: ${
        someOf(others.map(({ candidate, verdict }) => `${candidate} (${verdict})`), 3)
      }.`
    ),
    ...counting.some(wasCutShort)
      ? [
        "+ Cases were skipped after two time-outs, and count as not passed. Add --all-cases to run them.",
      ]
      : [],
  ];
  return paragraphs([
    ...inBlocks(grid, { width, widthOf }),
    unrun,
    remarks.flatMap((text) => textLines(text, screen)).map((line) => line.trimStart()),
    [`${rows.length} ${rows.length === 1 ? "person" : "people"}, ${
      counted(katas.length, "kata")
    }. ${conclusion(counting)}`],
  ]);
}

function cellText([report, other]: Cell, { paint }: Screen): string {
  if (!report) return paint("dim", "-");
  const { verdict, passed, total } = report;
  const points = pointsOf(report);
  return paint(verdict === "AC" ? "green" : "red", verdict.padEnd(3)) +
    (hasRun(report) ? ` ${passed}/${total}` : "") +
    (wasCutShort(report) ? "+" : "") + (other ? "*" : "") +
    (points === null ? "" : ` ${withCommas(points)} pts`);
}

/** As many columns at a time as the screen holds, each block with the names. */
function inBlocks(
  grid: string[][],
  { width, widthOf }: { width: number; widthOf(text: string): number },
): string[][] {
  const block = (from: number, to: number): string[] =>
    table(grid.map((row) => [row[0], ...row.slice(from, to)]), { widthOf });
  const fits = (lines: string[]): boolean =>
    lines.every((line) => widthOf(stripVTControlCharacters(line)) <= width);
  const blocks: string[][] = [];
  for (let from = 1, to = 2; from < grid[0].length; from = to++) {
    while (to < grid[0].length && fits(block(from, to + 1))) to++;
    blocks.push(block(from, to));
  }
  return blocks;
}

function hasRun({ verdict }: Report): boolean {
  return verdict !== "CE" && verdict !== "JE";
}

function whyNotRun(report: Report, { context }: Screen): string {
  const gist = gistOf(detailOf(report, context)).slice(0, 300);
  const place = gist.includes(report.candidate!) ? "" : `${report.candidate}: `;
  return `${report.verdict}  ${oneLine(place + gist)}`;
}

function wasCutShort({ cases }: Report): boolean {
  return cases.some(({ isForegone }) => isForegone);
}

function acceptedIn(cells: Cell[]): number {
  return cells.filter(([best]) => best?.verdict === "AC").length;
}

export function marksJson({ katas, rows }: Marks): Record<string, unknown> {
  const cellJson = ([best, ...others]: Cell): unknown =>
    best ? { ...reportJson(best), others: others.map(reportJson) } : null;
  const people = rows.map(({ person, cells }) => ({
    name: person,
    accepted: acceptedIn(cells),
    results: Object.fromEntries(katas.map((kata, at) => [kata, cellJson(cells[at])])),
  }));
  return { katas, people };
}

/** One figure a column, since a spreadsheet reads `3/12` as a date. */
export function marksRows({ katas, rows }: Marks): (string | number | null)[][] {
  const isScored = katas.map((_, at) =>
    rows.some(({ cells: { [at]: [best] } }) => best && pointsOf(best) !== null)
  );
  const columns = <T>(at: number, values: T[]): T[] => values.slice(0, isScored[at] ? 4 : 3);
  const heads = katas.flatMap((kata, at) =>
    columns(at, ["verdict", "passed", "cases", "score"]).map((what) => `${kata} ${what}`)
  );
  const figures = ([best]: Cell): (string | number | null)[] =>
    best
      ? [best.verdict, best.passed, hasRun(best) ? best.total : null, pointsOf(best)]
      : [null, null, null, null];
  return [
    ["person", ...heads, "accepted"],
    ...rows.map(({ person, cells }) => [
      person,
      ...cells.flatMap((cell, at) => columns(at, figures(cell))),
      acceptedIn(cells),
    ]),
  ];
}

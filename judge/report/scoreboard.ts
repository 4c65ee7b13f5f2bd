import { harmless } from "../check/visible.ts";
import type { Report } from "../engine/result.ts";
import {
  isValid,
  type Scoreboard,
  type ScoreRow,
  shortName,
  sumOf,
} from "../scoring/scoreboard.ts";
import { shownPath } from "../support/context.ts";
import { withCommas } from "../support/text.ts";
import { duration, megabytes } from "../support/units.ts";
import { bestFolder, isBetter } from "../workspace/best_answers.ts";
import type { Screen } from "./failure.ts";
import { reportJson } from "./json.ts";
import type { Colour } from "./style.ts";
import { type Cell, table, wrap } from "./table.ts";
import { markOf } from "./terminal.ts";

const NOTES: Record<string, string> = {
  WA: "invalid",
  TLE: "no answer in time",
  RE: "crashed",
  MLE: "out of memory",
  OLE: "too much output",
};

export function points(score: number | null | undefined): string {
  if (score === null || score === undefined) return "-";
  return withCommas(Number.isInteger(score) ? score : Number(score.toPrecision(12)));
}

/** The usual report, with the bests and the contest's standings added. */
export function scoreboardJson(
  report: Report,
  { rows, standings }: Scoreboard,
): Record<string, unknown> {
  return {
    ...reportJson(report),
    best: sumOf(rows.map(({ best }) => best?.score)),
    scenarios: rows.map(({ name, result, best, before }) => ({
      name,
      score: result?.score ?? null,
      best: best?.score ?? null,
      previousBest: before ?? null,
      file: best?.file ?? null,
      made: best?.made ?? null,
    })),
    standings: standings.map(({ label, scores }) => ({ label, scores, total: sumOf(scores) })),
  };
}

/** This run beside the bests; or with no run, the bests and how they were made. */
export function scoreboardLines(board: Scoreboard, screen: Screen): string[] {
  const { kata, rows, standings } = board;
  const { paint, context } = screen;
  const hasRun = rows.some(({ result }) => result);
  const kept = `Best answers are kept in ${
    harmless(shownPath(bestFolder(kata, context), context))
  }/`;
  return [
    ...hasRun ? runTable(board, screen) : bestTable(board, screen),
    ...standings.length > 0 ? ["", ...standingsTable(board, screen)] : [],
    ...rows.some(({ best }) => best) ? ["", paint("dim", kept)] : [],
  ].map((line) => line && `  ${line}`);
}

function painter({ paint }: Screen, colour: Colour): (text: string) => Cell {
  return (text) => ({ text, paint: (cell) => paint(colour, cell) });
}

function runTable({ kata, rows }: Scoreboard, screen: Screen): string[] {
  const [dim, bold] = [painter(screen, "dim"), painter(screen, "bold")];
  const changeOf = ({ result, before }: ScoreRow): number | undefined =>
    result && isValid(result) && before !== undefined ? result.score! - before : undefined;
  const change = (amount: number | undefined): Cell => {
    if (!amount) return dim(amount === 0 ? "=" : "");
    const colour = isBetter(amount, { than: 0, kata }) ? "green" : "yellow";
    return painter(screen, colour)(`${amount > 0 ? "+" : ""}${points(amount)}`);
  };
  const note = ({ result }: ScoreRow): string => {
    if (!result) return "";
    const { wallMs, memoryKb, late, verdict } = result;
    const figures = [wallMs !== null && duration(wallMs), memoryKb !== null && megabytes(memoryKb)];
    return [late ? "late" : NOTES[verdict], ...figures].filter(Boolean).join(" · ");
  };
  const isNew = ({ before, best }: ScoreRow): boolean => before === undefined && best !== undefined;
  const changes = rows.map(changeOf);
  return table([
    ["", "", dim("this run"), dim("your best"), dim("change")],
    ...rows.map((row, index) => [
      row.result ? markOf([row.result], screen) : dim("-"),
      harmless(shortName(row)),
      points(row.result?.score),
      points(row.best?.score),
      isNew(row) ? painter(screen, "green")("new") : change(changes[index]),
      dim(note(row)),
    ]),
    [
      "",
      bold("total"),
      bold(points(sumOf(rows.map(({ result }) => result?.score)))),
      bold(points(sumOf(rows.map(({ best }) => best?.score)))),
      change(changes.some((amount) => amount !== undefined) ? sumOf(changes) : undefined),
    ],
  ], { align: "llrrrl" });
}

function bestTable({ rows }: Scoreboard, screen: Screen): string[] {
  const [dim, bold] = [painter(screen, "dim"), painter(screen, "bold")];
  return table([
    ["", dim("your best"), dim("made (UTC)"), dim("by")],
    ...rows.map((row) => {
      const made = row.best?.made;
      const at = harmless(made?.at.slice(0, 16).replace("T", " ") ?? "");
      const by = made ? `${made.late ? "(late) " : ""}${made.command}` : "";
      return [harmless(shortName(row)), points(row.best?.score), dim(at), dim(harmless(by))];
    }),
    [bold("total"), bold(points(sumOf(rows.map(({ best }) => best?.score))))],
  ], { align: "lrll" });
}

function standingsTable(
  { kata, rows, standings, standingsSource }: Scoreboard,
  screen: Screen,
): string[] {
  const [dim, bold, green] = (["dim", "bold", "green"] as const).map((colour) =>
    painter(screen, colour)
  );
  const shown = rows.map((row, index) => ({
    row,
    theirs: standings.map(({ scores }) => scores[index]),
  }))
    .filter(({ theirs }) => theirs.some((score) => score !== undefined));
  const headers = ["your best", ...standings.map(({ label }) => label)].map((label) =>
    wrap(harmless(label), 13)
  );
  const height = Math.max(...headers.map((lines) => lines.length));
  const line = (
    name: Cell,
    { mine, theirs }: { mine?: number; theirs: (number | undefined)[] },
  ): Cell[] => {
    const leads = mine !== undefined &&
      theirs.every((score) => score === undefined || !isBetter(score, { than: mine, kata }));
    return [name, leads ? green(points(mine)) : points(mine), ...theirs.map(points)];
  };
  return [
    ...table([
      ...Array.from(
        { length: height },
        (_, at) => ["", ...headers.map((lines) => dim(lines[at - height + lines.length] ?? ""))],
      ),
      ...shown.map(({ row, theirs }) =>
        line(harmless(shortName(row)), { mine: row.best?.score, theirs })
      ),
      line(bold("total"), {
        mine: sumOf(shown.map(({ row }) => row.best?.score)),
        theirs: standings.map(({ scores }) => sumOf(scores)),
      }),
    ], { align: "l" + "r".repeat(headers.length) }),
    ...wrap(harmless(standingsSource ? `Source: ${standingsSource}` : ""), screen.width - 4).map((
      text,
    ) => screen.paint("dim", text)),
  ];
}

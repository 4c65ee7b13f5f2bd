import { harmless } from "../check/visible.ts";
import type { Report } from "../engine/result.ts";
import { isBetter } from "../kata/is_better.ts";
import {
  isValid,
  type Scoreboard,
  type ScoreRow,
  shortName,
  sumOf,
} from "../scoring/scoreboard.ts";
import { shownPath } from "../support/context.ts";
import { duration, megabytes } from "../support/units.ts";
import { bestFolder } from "../workspace/best_answers.ts";
import type { Screen } from "./failure.ts";
import { reportJson } from "./json.ts";
import { nextStepWords, rankWords } from "./placing.ts";
import { scoreText } from "./score_text.ts";
import { indented, paragraphs, table, wrap } from "./table.ts";
import { markOf } from "./terminal.ts";

const NOTES: Record<string, string> = {
  WA: "invalid",
  TLE: "no answer in time",
  RE: "crashed",
  MLE: "out of memory",
  OLE: "too much output",
};

/** The usual report, with the bests and the contest's standings added. */
export function scoreboardJson(report: Report, board: Scoreboard): Record<string, unknown> {
  const { rows, standings, ranks } = board;
  return {
    ...reportJson(report),
    best: bestTotal(rows),
    scenarios: rows.map(({ name, result, best, before }) => ({
      name,
      score: result?.score ?? null,
      best: best?.score ?? null,
      previousBest: before ?? null,
      file: best?.file ?? null,
      made: best?.made ?? null,
    })),
    standings: standings.map(({ label, scores }) => ({ label, scores, total: sumOf(scores) })),
    rank: ranks.best ?? null,
    runRank: ranks.run ?? null,
  };
}

/** This run beside the bests; or with no run, the bests and how they were made. */
export function scoreboardLines(board: Scoreboard, screen: Screen): string[] {
  const { kata, rows, standings, standingsSource } = board;
  const { paint, context, width } = screen;
  const hasRun = rows.some(({ result }) => result);
  const folder = harmless(shownPath(bestFolder(kata, context), context));
  const hasBest = rows.some(({ best }) => best);
  const contest = paragraphs([
    standings.length > 0 ? standingsTable(board, screen) : [],
    rankLines(board, screen),
  ]);
  const source = contest.length > 0 && standingsSource
    ? wrap(harmless(`Source: ${standingsSource}`), width - 4).map((line) => paint("dim", line))
    : [];
  return indented(paragraphs([
    hasRun ? runTable(board, screen) : bestTable(board, screen),
    [...contest, ...source],
    hasBest ? [paint("dim", `Best answers are kept in ${folder}/`)] : [],
  ]));
}

function bestTotal(rows: ScoreRow[]): number {
  return sumOf(rows.map(({ best }) => best?.score));
}

function runTable({ kata, rows }: Scoreboard, screen: Screen): string[] {
  const { paint } = screen;
  const changeOf = ({ result, before }: ScoreRow): number | undefined =>
    result && isValid(result) && before !== undefined ? result.score! - before : undefined;
  const change = (amount: number | undefined): string => {
    if (!amount) return paint("dim", amount === 0 ? "=" : "");
    const colour = isBetter(amount, { than: 0, kata }) ? "green" : "yellow";
    return paint(colour, `${amount > 0 ? "+" : ""}${scoreText(amount)}`);
  };
  const note = ({ result }: ScoreRow): string => {
    if (!result) return "";
    const { wallMs, memoryKb, late, verdict } = result;
    const figures = [wallMs !== null && duration(wallMs), memoryKb !== null && megabytes(memoryKb)];
    return [late ? "late" : NOTES[verdict], ...figures].filter(Boolean).join(" · ");
  };
  const isNew = ({ before, best }: ScoreRow): boolean => before === undefined && best !== undefined;
  const changes = rows.map(changeOf);
  const totals = [sumOf(rows.map(({ result }) => result?.score)), bestTotal(rows)].map(scoreText);
  const totalChange = changes.some((amount) => amount !== undefined) ? sumOf(changes) : undefined;
  return table([
    ["", "", "this run", "your best", "change"].map((text) => paint("dim", text)),
    ...rows.map((row, index) => [
      row.result ? markOf([row.result], screen) : paint("dim", "-"),
      harmless(shortName(row)),
      scoreText(row.result?.score),
      scoreText(row.best?.score),
      isNew(row) ? paint("green", "new") : change(changes[index]),
      paint("dim", note(row)),
    ]),
    ["", "total", ...totals].map((text) => paint("bold", text)).concat(change(totalChange)),
  ], { align: "llrrrl" });
}

function bestTable({ rows }: Scoreboard, { paint }: Screen): string[] {
  const dim = (text: string): string => paint("dim", harmless(text));
  return table([
    ["", "your best", "made (UTC)", "by"].map(dim),
    ...rows.map((row) => {
      const made = row.best?.made;
      const at = made?.at.slice(0, 16).replace("T", " ") ?? "";
      const by = made ? `${made.late ? "(late) " : ""}${made.command}` : "";
      return [harmless(shortName(row)), scoreText(row.best?.score), dim(at), dim(by)];
    }),
    [paint("bold", "total"), paint("bold", scoreText(bestTotal(rows)))],
  ], { align: "lrll" });
}

function standingsTable(board: Scoreboard, { paint }: Screen): string[] {
  const { kata, rows, standings } = board;
  const dim = (text: string): string => paint("dim", text);
  const shown = rows.map((row, at) => ({ row, theirs: standings.map(({ scores }) => scores[at]) }))
    .filter(({ theirs }) => theirs.some((score) => score !== undefined));
  const headers = ["your best", ...standings.map(({ label }) => label)]
    .map((label) => wrap(harmless(label), 13));
  const height = Math.max(...headers.map((lines) => lines.length));
  const headerRow = (at: number): string[] => headers.map((lines) => lines.at(at - height) ?? "");
  const cells = (mine: number | undefined, theirs: (number | undefined)[]): string[] => {
    const leads = mine !== undefined &&
      theirs.every((score) => score === undefined || !isBetter(score, { than: mine, kata }));
    return [leads ? paint("green", scoreText(mine)) : scoreText(mine), ...theirs.map(scoreText)];
  };
  const theirTotals = standings.map(({ scores }) => sumOf(scores));
  return table([
    ...Array.from({ length: height }, (_, at) => ["", ...headerRow(at).map(dim)]),
    ...shown.map((
      { row, theirs },
    ) => [harmless(shortName(row)), ...cells(row.best?.score, theirs)]),
    [paint("bold", "total"), ...cells(bestTotal(shown.map(({ row }) => row)), theirTotals)],
  ], { align: "l" + "r".repeat(headers.length) });
}

function rankLines({ ranks: { run, best } }: Scoreboard, { width }: Screen): string[] {
  const placings = { "This run": run?.total === best?.total ? undefined : run, "Your best": best };
  return Object.entries(placings).flatMap(([whose, placing]) => {
    if (!placing) return [];
    const words = [rankWords(placing), nextStepWords(placing)].filter(Boolean).join(", ");
    return wrap(`${whose} would have ranked ${words}.`, width - 4);
  });
}

/** Katas in rows, for `list` and under a lesson. */
import { oneLine } from "../check/visible.ts";
import { numberOf } from "../kata/aliases.ts";
import type { Step } from "../practice/roadmap.ts";
import { screenWidth } from "./output.ts";
import type { Paint } from "./style.ts";
import { widthMeasure } from "./table.ts";

const DIFFICULTY_COLOURS = { easy: "green", medium: "yellow", hard: "red" } as const;
const STATUS_COLOURS = { new: "dim", tried: "cyan", solved: "green", due: "yellow" } as const;
const GAP = "  ";

/**
 * Lays out any one of `katas` in line with the others. `aside` is what follows its title.
 * A terminal gets as much of that, and of the title, as fits on the line.
 */
export async function kataRows(
  katas: Step[],
  { paint, aside }: { paint: Paint; aside(kata: Step): string },
): Promise<(kata: Step) => string> {
  const widthOf = await widthMeasure(katas.map(({ name, title }) => name + title));
  const cellsOf = (kata: Step): string[] => [
    numberOf(kata) ?? "",
    oneLine(kata.name),
    kata.difficulty ?? "",
    kata.status === "new" ? "" : kata.status,
    oneLine(kata.title),
  ];
  const cells = new Map(katas.map((kata) => [kata, cellsOf(kata)]));
  const widths = [0, 0, 0, 0, 0];
  for (const row of cells.values()) {
    row.forEach((cell, at) => widths[at] = Math.max(widths[at], widthOf(cell)));
  }
  const margin = widths.slice(0, 4).reduce((sum, width) => sum + (width && width + GAP.length), 2);
  const room = Deno.stdout.isTerminal() ? screenWidth() - margin : Infinity;
  const cut = (text: string, most: number): string => {
    if (widthOf(text) <= most) return text;
    const kept = [...text].slice(0, Math.max(0, most - 1));
    while (kept.length > 0 && widthOf(kept.join("")) >= most) kept.pop();
    return kept.length > 3 ? `${kept.join("").trimEnd()}…` : "";
  };

  return (kata) => {
    const row = cells.get(kata)!;
    const [number, name, difficulty, status, title] = row;
    const fill = (at: number): string => " ".repeat(widths[at] - widthOf(row[at]));
    const last = cut(oneLine(aside(kata)), room - widths[4] - GAP.length);
    const columns = [
      fill(0) + paint("dim", number),
      paint("bold", name) + fill(1),
      paint(DIFFICULTY_COLOURS[kata.difficulty ?? "easy"], difficulty) + fill(2),
      paint(STATUS_COLOURS[kata.status], status) + fill(3),
      last ? title + fill(4) + GAP + paint("dim", last) : cut(title, room),
    ];
    return `  ${columns.filter((_, at) => widths[at] > 0).join(GAP)}`.trimEnd();
  };
}

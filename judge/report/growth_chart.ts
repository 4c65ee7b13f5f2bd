import type { Point } from "../coach/growth/fit_growth.ts";
import { withCommas } from "../support/text.ts";
import { duration } from "../support/units.ts";
import type { Screen } from "./failure.ts";

const ROWS = 12;
const GUTTER = 8;

interface Series {
  points: Point[];
  mark: string;
  colour: "cyan" | "dim";
}

/** Time against size. Both axes are logarithmic, so a power is a straight line as steep as it is high. */
export function growthChart(series: Series[], { paint, width }: Screen): string[] {
  const all = series.flatMap(({ points }) => points);
  const sizes = rangeOf(all.map(({ size }) => size));
  const times = rangeOf(all.map(({ ms }) => ms));
  if (!(sizes.low < sizes.high && times.low < times.high)) return [];
  const columns = Math.max(20, Math.min(60, width - GUTTER - 6));
  const grid = Array.from({ length: ROWS }, () => new Array<string>(columns).fill(" "));
  for (const { points, mark, colour } of series) {
    const spots = points.map(({ size, ms }) => ({
      x: Math.round(sizes.shareOf(size) * (columns - 1)),
      y: times.shareOf(ms) * (ROWS - 1),
    }));
    for (const [index, { x, y }] of spots.entries()) {
      const from = spots[index - 1] ?? { x, y };
      for (let between = from.x + 1; between < x; between++) {
        const row = grid[Math.round(from.y + (y - from.y) * (between - from.x) / (x - from.x))];
        if (row[between] === " ") row[between] = paint(colour, "·");
      }
      grid[Math.round(y)][x] = paint(colour, mark);
    }
  }
  const labels = new Map([0, ROWS >> 1, ROWS - 1].map((row) => [
    row,
    duration(times.low * (times.high / times.low) ** (row / (ROWS - 1))),
  ]));
  const [first, last] = [`n = ${withCommas(sizes.low)}`, withCommas(sizes.high)];
  return [
    ...grid.map((cells, row) => {
      const axis = `${(labels.get(row) ?? "").padStart(GUTTER)} ${labels.has(row) ? "┤" : "│"}`;
      return paint("dim", axis) + cells.join("").trimEnd();
    }).reverse(),
    paint("dim", `${" ".repeat(GUTTER)} └${"─".repeat(columns)}`),
    paint("dim", `${" ".repeat(GUTTER)}  ${first} ${last.padStart(columns - first.length - 1)}`),
  ];
}

function rangeOf(values: number[]): { low: number; high: number; shareOf(value: number): number } {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { low, high, shareOf: (value) => Math.log(value / low) / Math.log(high / low) };
}

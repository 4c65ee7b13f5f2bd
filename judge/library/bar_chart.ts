import { element, label } from "./svg.ts";

/** One colour of a chart, with its part of each bar. */
export interface Series {
  name: string;
  colour: string;
  values: readonly number[];
}

export interface BarChart {
  /** The box that holds it all, with the title and the legend. */
  box: { x: number; y: number; width: number; height: number };
  title: string;
  /** The labels under the first bar and the last. */
  ends: readonly [string | number, string | number];
  /** From the bottom up. Those that are 0 throughout are left out. */
  series: readonly Series[];
}

const LINE = 17;

/**
 * Stacked bars for a view, over a legend that gives each series' total.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { barChart } from "@judge";
 * const chart = barChart({
 *   box: { x: 0, y: 0, width: 200, height: 167 },
 *   title: "Points by day",
 *   ends: [1, 2],
 *   series: [{ name: "earned", colour: "green", values: [500, 1000] }],
 * });
 * assert.match(chart, /M0 90h100v43h-100zM100 47h100v86h-100z/);
 * assert.match(chart, />earned<.*>1,500</);
 * ```
 */
export function barChart({ box, title, ends, series }: BarChart): string {
  const { x, y, width, height } = box;
  const shown = series.filter(({ values }) => values.some((value) => value > 0));
  const stacks = series[0].values.map((_, bar) => sum(shown.map(({ values }) => values[bar])));
  const highest = Math.max(0, ...stacks);
  const top = y + 30 + LINE;
  const base = y + height - LINE * (series.length + 1);
  const barWidth = width / stacks.length;
  const levels = stacks.map(() => base);
  const layers = shown.map(({ name, colour, values }, row) => {
    const bars = values.map((value, bar) => {
      const rise = value / highest * (base - top);
      const [left, level, across, down] = [x + bar * barWidth, levels[bar] -= rise, barWidth, rise]
        .map((length) => Math.round(length * 100) / 100);
      return value > 0 ? `M${left} ${level}h${across}v${down}h${-across}z` : "";
    });
    const line = base + LINE * (row + 2);
    return element("path", { d: bars.join(""), fill: colour }) +
      element("rect", { x, y: line - 10, width: 11, height: 11, fill: colour }) +
      label(name, { x: x + 17, y: line }) +
      label(figure(sum(values)), { x: x + width, y: line, "text-anchor": "end" });
  });
  return element("g", { "font-size": 13, fill: "#222" }, [
    label(title, { x, y: y + 18, "font-size": 15, "font-weight": 600 }),
    element("path", { d: `M${x} ${top}h${width}M${x} ${base}h${width}`, stroke: "#ccc" }),
    element("g", { "font-size": 11, fill: "#555" }, [
      label(figure(highest), { x, y: top - 4 }),
      label(figure(ends[0]), { x, y: base + 13 }),
      label(figure(ends[1]), { x: x + width, y: base + 13, "text-anchor": "end" }),
    ]),
    ...layers,
  ]);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function figure(value: string | number): string {
  return typeof value === "string" ? value : Math.round(value).toLocaleString("en-US");
}

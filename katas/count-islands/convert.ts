/** `numIslands` has `1` for land and `0` for water, where the chart has `#` and `.`. */
import type { ConvertArgs } from "@judge";

type Grid = string[][];

/** Any other character stays as it is, for the validator to refuse. */
const CHARTED: Record<string, string> = { 1: "#", 0: "." };

export function toCall({ args: [chart] }: ConvertArgs<[Grid]>): [Grid] {
  return [chart.map((row) => row.map((square) => square === "#" ? "1" : "0"))];
}

export function fromCall({ args: [grid] }: ConvertArgs<[Grid]>): [Grid] {
  return [grid.map((row) => row.map((square) => CHARTED[square] ?? square))];
}

export function toResult({ result }: ConvertArgs<[Grid], number>): number {
  return result;
}

export const fromResult = toResult;

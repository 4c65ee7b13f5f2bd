import { harmless } from "../check/visible.ts";
import type { Counterexample, Stress, StressProgress } from "../coach/stress/stress.ts";
import { type Context, shownPath } from "../support/context.ts";
import { counted, withCommas } from "../support/text.ts";
import { textLines } from "./failure.ts";
import { reportJson } from "./json.ts";
import { verdictLines, type VerdictOptions } from "./terminal.ts";

/** Beyond this, an input is more than a person reads. */
const READABLE_BYTES = 4096;

export interface StressLinesOptions extends VerdictOptions {
  /** The command line for another of the judge's commands on the same attempt. */
  suggest?: (command: string, extra: string[]) => string;
}

export function stressLines(outcome: Stress, options: StressLinesOptions): string[] {
  const { paint, context, suggest } = options;
  const { report, counterexample, seed, largestSize, topSize } = outcome;
  const verdict = verdictLines(report, { ...options, overview: [], rerun: undefined, uncut: true });
  if (report.verdict === "CE") return verdict;
  const passed = `${counted(report.passed, "random case")} passed`;
  if (!counterexample) {
    const reach = `sizes up to ${withCommas(largestSize)}` +
      (largestSize < topSize ? ` of ${withCommas(topSize)}` : "");
    const title = report.verdict === "AC"
      ? paint(["bold", "green"], "No counterexample found")
      : "Stopped with no counterexample";
    return [
      verdict[0],
      "",
      `  ${title}`,
      `  ${paint("dim", `${passed} · ${reach} · seed ${seed}`)}`,
    ];
  }
  const { input, foundBytes, name } = counterexample;
  const shrinking = input.length < foundBytes
    ? ` · shrunk from ${withCommas(foundBytes)} to ${counted(input.length, "byte")}`
    : "";
  const found = `failed on random case ${withCommas(report.total)} · seed ${seed}${shrinking}`;
  const isSlow = report.verdict === "TLE" && input.length > READABLE_BYTES;
  const step = (label: string, command: string, extra: string[]): string[] =>
    suggest ? [`  ${label}  ${paint("cyan", harmless(suggest(command, extra)))}`] : [];
  return [
    verdict[0],
    "",
    `  ${paint("dim", found)}`,
    ...verdict.slice(1),
    "",
    ...textLines(savedSentence(counterexample, context), options),
    ...isSlow
      ? step("See how your time grows:", "growth", [])
      : step("Step through it:", "debug", ["--case", name]),
  ];
}

export function savedSentence({ file, hard }: Counterexample, context: Context): string {
  const fate = hard ? "is in the bonus tier, and waits for --hard" : "now runs with your cases";
  return `Saved as ${shownPath(file, context)}, which ${fate}.`;
}

export function stressJson(outcome: Stress): Record<string, unknown> {
  const { report, counterexample, seed, largestSize } = outcome;
  return { ...reportJson(report), seed, largestSize, counterexample };
}

/** For a status line. */
export function stressStatus({ phase, tried, size }: StressProgress): string {
  return phase === "shrinking"
    ? `found a failure; shrinking it, now ${counted(size, "byte")}`
    : `${counted(tried, "random case")} passed, sizes up to ${withCommas(size)}`;
}

import { harmless } from "../check/visible.ts";
import type { Counterexample, Stress, StressProgress } from "../coach/stress/stress.ts";
import { TINY_SIZE } from "../coach/stress/stress_recipes.ts";
import { hasValidator, type Kata } from "../kata/kata.ts";
import { type Context, shownPath } from "../support/context.ts";
import { counted, withCommas } from "../support/text.ts";
import { textLines } from "./failure.ts";
import { reportJson } from "./json.ts";
import type { Colour } from "./style.ts";
import { paragraphs } from "./table.ts";
import { verdictLines, type VerdictOptions } from "./terminal.ts";

/** Beyond this, an input is more than a person reads. */
const READABLE_BYTES = 4096;

export interface StressLinesOptions extends VerdictOptions {
  kata: Kata;
  /** The command line for another of the judge's commands on the same attempt, or for judging it. */
  suggest(command: string | undefined, extra: string[]): string;
}

export function stressLines(outcome: Stress, options: StressLinesOptions): string[] {
  const { paint, context, kata, suggest } = options;
  const { report, counterexample, seed, largestSize, topSize, habits, lowered } = outcome;
  const verdict = verdictLines({ ...report, warnings: [], notes: [] }, {
    ...options,
    overview: [],
    rerun: undefined,
    uncut: true,
  });
  if (report.verdict === "CE") return verdict;
  const said = (texts: (string | undefined | false)[], colour?: Colour): string[] =>
    texts.flatMap((text) => text ? textLines(text, { ...options, colour }) : []);
  const opening = [
    said(report.warnings?.map((text) => `warning: ${text}`) ?? [], "yellow"),
    said([...report.notes ?? [], suppliedSentence(kata, context)], "dim"),
  ].flat();
  if (!counterexample) {
    const reach = habits?.ignoresSize
      ? "the generator ignores its size"
      : `${habits ? "asked for " : ""}sizes up to ${withCommas(largestSize)}` +
        (largestSize < topSize ? ` of ${withCommas(topSize)}` : "");
    const title = report.verdict === "AC"
      ? paint(["bold", "green"], "No counterexample found")
      : "Stopped with no counterexample";
    const few = outcome.fewInputs ? `, only ${outcome.fewInputs} different` : "";
    const facts = `${counted(report.passed, "random case")} passed${few} · ${reach} · seed ${seed}`;
    const result = [`  ${title}`, `  ${paint("dim", facts)}`, ...said([lowered], "dim")];
    return paragraphs([[verdict[0]], opening, result]);
  }
  const { input, foundBytes, name, generated, notShrunk } = counterexample;
  const shrinking = input.length < foundBytes
    ? ` · shrunk from ${withCommas(foundBytes)} to ${counted(input.length, "byte")}`
    : "";
  const found = `failed on random case ${withCommas(report.total)} · seed ${seed}${shrinking}`;
  const isSlow = report.verdict === "TLE" && input.length > READABLE_BYTES;
  const step = (label: string, command: string | undefined, extra: string[]): string =>
    `  ${label}  ${paint("cyan", harmless(suggest(command, extra)))}`;
  const origin = habits?.isRepeatable && !shrinking &&
    `The generator makes it from the arguments ${generated.seed} ${generated.size}.`;
  const mayBeTooLarge = habits?.ignoresSize === false && !hasValidator(kata) &&
    generated.size > TINY_SIZE;
  return paragraphs([
    [verdict[0]],
    [...opening, `  ${paint("dim", found)}`],
    verdict.slice(2),
    said([
      notShrunk !== null &&
      (hasValidator(kata)
        ? `It is not shrunk: ${notShrunk}.`
        : `This is the smallest failure found. It is not shrunk: ${notShrunk}. Add --validator FILE.`),
      origin,
      mayBeTooLarge && "If that is more than the problem allows, add --max-size N.",
    ], "dim"),
    [
      ...said([
        kata.isBare
          ? `Saved as ${shownPath(counterexample.file, context)}.`
          : savedSentence(counterexample, context),
      ]),
      kata.supplied
        ? step("Run it again:", undefined, kata.isBare ? [] : ["--case", name])
        : isSlow
        ? step("See how your time grows:", "growth", [])
        : step("Step through it:", "debug", ["--case", name]),
    ],
  ]);
}

/** Which files are at work, where they are not the kata's own. */
function suppliedSentence({ supplied, files }: Kata, context: Context): string | undefined {
  const parts = { inputs: files.generate, answers: files.solution, validation: files.validate };
  return supplied && Object.entries(parts)
    .flatMap(([what, file]) => file ? `${what} from ${shownPath(file, context)}` : []).join(" · ");
}

export function savedSentence({ file, hard }: Counterexample, context: Context): string {
  const fate = hard ? "is in the bonus tier, and waits for --hard" : "now runs with your cases";
  return `Saved as ${shownPath(file, context)}, which ${fate}.`;
}

export function stressJson(outcome: Stress): Record<string, unknown> {
  const { report, counterexample, seed, largestSize, lowered } = outcome;
  const notes = lowered ? [...report.notes ?? [], lowered] : report.notes;
  return { ...reportJson({ ...report, notes }), seed, largestSize, counterexample };
}

/** For a status line. */
export function stressStatus({ phase, tried, size }: StressProgress): string {
  return phase === "shrinking"
    ? `found a failure; shrinking it, now ${counted(size, "byte")}`
    : `${counted(tried, "random case")} passed, sizes up to ${withCommas(size)}`;
}

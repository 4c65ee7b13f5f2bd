import type { Excerpt } from "../check/excerpt.ts";
import { harmless } from "../check/visible.ts";
import { HEAD_LINES } from "../engine/evidence.ts";
import type { CaseResult, Evidence, Fault, TranscriptLine, Verdict } from "../engine/result.ts";
import { type Context, shownPath, withShortPaths } from "../support/context.ts";
import { counted, shortened } from "../support/text.ts";
import type { Colour, Paint } from "./style.ts";
import { indented, wrap } from "./table.ts";

export const VERDICT_NAMES: Record<Verdict, string> = {
  AC: "Accepted",
  WA: "Wrong answer",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded",
  RE: "Runtime error",
  CE: "Does not build",
  JE: "Cannot be judged",
  SKIP: "Not run",
};

export interface Screen {
  paint: Paint;
  width: number;
  context: Context;
}

const LABEL_WIDTH = 11;
const LOG_LINES = 14;
const LOG_COLUMNS = 200;

/** Running text, made harmless, wrapped and indented. */
export function textLines(
  text: string,
  { paint, width, colour }: Screen & { colour?: Colour },
): string[] {
  const lines = wrap(harmless(text), width - 4);
  return indented(colour ? lines.map((line) => paint(colour, line)) : lines);
}

/** Sets lines beside a label, as the parts of a case's detail are. */
export function labeller({ paint }: Screen): (label: string, lines: string[]) => string[] {
  return (label, lines) =>
    lines.map((line, index) =>
      `    ${paint("dim", (index ? "" : label).padEnd(LABEL_WIDTH))}${line}`
    );
}

/** One case in detail: the verdict, then the input, both outputs, the reason and any logs. */
export function caseDetail(result: CaseResult, screen: Screen): string[] {
  const { paint, width, context } = screen;
  const { verdict, name, reason, evidence } = result;
  const labelled = labeller(screen);
  const shown = (excerpt: Excerpt, colour: Colour): string[] =>
    excerptLines(excerpt, { paint, colour });
  const why = withShortPaths(harmless((evidence?.call ? evidence.call.why : reason) ?? ""), context)
    .split("\n")
    .flatMap((line) => wrap(line, Math.max(30, width - LABEL_WIDTH - 5)));
  const place = result.file ? `${name}, in ${result.file}` : name;
  const title = harmless(`${titleOf(result)}${verdict === "JE" ? ":" : " on"} ${place}`);
  const lines = [`  ${paint(["bold", verdict === "AC" ? "green" : "red"], title)}`];
  if (result.fault) lines.push(...faultLines(result.fault, screen));
  if (!evidence) return [...lines, ...labelled("why", why)];
  if (evidence.transcript) {
    return [
      ...lines,
      ...labelled("hidden", shown(evidence.input, "bold")),
      ...labelled("dialogue", transcriptLines(evidence.transcript, screen)),
      ...labelled("why", why),
      ...labelled("stderr", logLines(evidence.stderr, screen)),
    ];
  }
  const compared = verdict === "WA" || verdict === "AC";
  const input = shown(evidence.input, "bold");
  const isScored = evidence.expected === undefined && !evidence.call;
  return [
    ...lines,
    ...evidence.call ? indented(indented(input)) : isScored ? [] : labelled("input", input),
    ...compared && evidence.expected ? labelled("expected", shown(evidence.expected, "green")) : [],
    ...(compared && !evidence.call) || (evidence.actual.lines.length > 0 && !result.late)
      ? labelled(isScored ? "answer" : "got", shown(evidence.actual, "red"))
      : [],
    ...(evidence.call ? !evidence.call.why : onlyRepeats(reason, evidence))
      ? []
      : labelled("why", why),
    ...labelled("printed", logLines(evidence.printed, screen)),
    ...labelled("stderr", logLines(evidence.stderr, screen)),
  ];
}

/** `line 9: index 5 of a vector of 5`, with the file's name unless it is the attempt itself. */
export function faultText({ file, isMain, line, cause }: Fault, context: Context): string {
  return harmless(`${isMain ? "" : `${shownPath(file, context)}, `}line ${line}: ${cause}`);
}

export function faultLines(fault: Fault, { paint, width, context }: Screen): string[] {
  return [
    ...wrap(faultText(fault, context), width - 5).map((line) => paint("bold", line)),
    ...fault.code ? [`  ${paint("cyan", harmless(fault.code))}`] : [],
    ...fault.callers.length
      ? [paint("dim", `  called from line ${fault.callers.join(", from ")}`)]
      : [],
  ].map((line) => `    ${line}`);
}

/** Whether the reason says no more than two outputs of one word each do. */
function onlyRepeats(reason: string | null, { texts: { expected, actual } }: Evidence): boolean {
  return reason === `line 1, token 1: expected ${expected?.trim()}, got ${actual?.trim()}`;
}

function transcriptLines(transcript: TranscriptLine[], { paint }: Screen): string[] {
  if (transcript.length === 0) return [paint("dim", "(nothing was said)")];
  return transcript.map(({ speaker, text }) =>
    speaker === null
      ? paint("dim", text)
      : paint("dim", `${speaker.padEnd(5)} │ `) + (speaker === "you" ? paint("bold", text) : text)
  );
}

function excerptLines(
  { lines, more }: Excerpt,
  { paint, colour }: { paint: Paint; colour: Colour },
): string[] {
  if (lines.length === 0) return [paint("dim", "(nothing)")];
  // Line numbers help once the excerpt has left the top of its text, or its mark is far down.
  const isNumbered = lines[0].number > 1 || lines.slice(HEAD_LINES).some(({ marked }) => marked);
  const digits = isNumbered ? String(lines.at(-1)!.number).length : 0;
  const gutter = (number: number | ""): string =>
    digits ? paint("dim", `${String(number).padStart(digits)} │ `) : "";
  return [
    ...lines.map(({ number, before, marked, after }) =>
      gutter(number) + before + paint(["bold", colour], marked) + after
    ),
    ...more ? [gutter("") + paint("dim", "…")] : [],
  ];
}

/** A log or a compiler's message, cut to its first and last lines. */
export function logLines(text: string, { paint, context }: Screen, most = LOG_LINES): string[] {
  if (text.trim() === "") return [];
  const lines = withShortPaths(harmless(text), context).replace(/^\n+/, "").trimEnd().split("\n")
    .map((line) => shortened(line, LOG_COLUMNS));
  if (lines.length <= most + 1) return lines;
  const gap = paint("dim", `… ${counted(lines.length - most, "line")} or more left out`);
  return [...lines.slice(0, most - 6), gap, ...lines.slice(-6)];
}

/** What a case's verdict is called, in the terminal and the page alike. */
export function titleOf({ verdict, late, partial, score, isUnchecked }: CaseResult): string {
  if (isUnchecked) return "Finished";
  if (late) return "Valid but late";
  if (partial) return "Partial points";
  return verdict === "WA" && score === 0 ? "Invalid answer" : VERDICT_NAMES[verdict];
}

import type { Span } from "../check/comparison.ts";
import { type Content, contentOf, slice } from "../check/content.ts";
import { type Excerpt, excerptAround, headOf } from "../check/excerpt.ts";
import { type Assessment, textOf, type Texts } from "../graders/grader.ts";
import { encode } from "../support/text.ts";
import type { CaseResult, Evidence } from "./result.ts";

const FULL_TEXT_BYTES = 2 ** 18;
export const HEAD_LINES = 6;
const UNCUT_LINES = 30;

/** Cuts a case's texts down to what shows its verdict. */
export function evidenceOf(
  { input, expected, actual }: Texts,
  { difference, line }: Pick<Assessment, "difference" | "line">,
): Omit<Evidence, "printed" | "stderr"> {
  const whole = (content?: Content): string | undefined =>
    content && content.size <= FULL_TEXT_BYTES ? textOf(content) : undefined;
  const texts = {
    input: whole(contentOf(input)),
    expected: whole(expected),
    actual: whole(actual),
  };
  // Where each input line has its own output line, the matching one is the one to see.
  const isLineByLine = difference !== undefined && texts.input && texts.expected &&
    lineCount(texts.input) === lineCount(texts.expected) && difference.expected.line > HEAD_LINES;
  return {
    input: excerpt(
      contentOf(input),
      isLineByLine ? lineSpan(input, difference.expected.line) : undefined,
    ),
    expected: expected && excerpt(expected, difference?.expected),
    actual: excerpt(
      actual,
      difference?.actual ?? (line ? lineSpan(slice(actual), line) : undefined),
    ),
    texts,
  };
}

/** For a case that is looked at by itself: each text of a screenful or less has all its lines. */
export function withUncutEvidence(result: CaseResult): CaseResult {
  if (!result.evidence || result.evidence.call) return result;
  const { input, expected, actual, texts } = result.evidence;
  const evidence = {
    ...result.evidence,
    input: uncut(input, texts.input),
    expected: expected && uncut(expected, texts.expected),
    actual: uncut(actual, texts.actual),
  };
  return { ...result, evidence };
}

function uncut(cut: Excerpt, text: string | undefined): Excerpt {
  // Decoding has replaced any bad bytes, which only the excerpt still shows.
  if (text === undefined || text.includes("\uFFFD")) return cut;
  const { lines, more } = headOf(contentOf(encode(text)), UNCUT_LINES);
  if (more || lines.length <= cut.lines.length) return cut;
  const marked = cut.lines.find((line) => line.marked);
  return { lines: lines.map((line) => line.number === marked?.number ? marked : line), more };
}

function excerpt(content: Content, span: Span | undefined): Excerpt {
  return span ? excerptAround(content, span) : headOf(content, HEAD_LINES);
}

function lineCount(text: string): number {
  return text.trimEnd().split("\n").length;
}

function lineSpan(bytes: Uint8Array, line: number): Span | undefined {
  let start = 0;
  for (let passed = 1; passed < line; passed++) {
    start = bytes.indexOf(10, start) + 1;
    if (start === 0) return undefined;
  }
  if (start >= bytes.length) return undefined;
  const lineFeed = bytes.indexOf(10, start);
  const end = lineFeed < 0 ? bytes.length : lineFeed;
  return { start, end: bytes[end - 1] === 13 ? end - 1 : end, line };
}

import { bomLength, CR, LF } from "../support/text.ts";
import type { Span } from "./comparison.ts";
import { type Content, slice } from "./content.ts";
import { isSpace } from "./scanner.ts";
import { characterStart, visible } from "./visible.ts";

/** A few lines of a text, safe to show. `…` stands where a line was cut. */
export interface Excerpt {
  lines: ExcerptLine[];
  /** Whether more lines follow. */
  more: boolean;
}

/** A line is `before + marked + after`, where `marked` is the difference if it is on this line. */
export interface ExcerptLine {
  number: number;
  before: string;
  marked: string;
  after: string;
}

const WIDTH = 64;
const REACH = 2 ** 16;
const LINES_AROUND = 2;

/** The first `count` lines, or one more if that is all there is. */
export function headOf(content: Content, count: number): Excerpt {
  const bytes = slice(content, 0, REACH);
  const rows = splitLines(bytes.subarray(bomLength(bytes)), count + 2);
  const more = rows.length > count + 1;
  const shown = more ? rows.slice(0, count) : rows;
  return { lines: shown.map((row, at) => plainLine(row, at + 1)), more };
}

/** The line of `span`, cut to the neighbourhood of the span, and the lines around it. */
export function excerptAround(content: Content, span: Span): Excerpt {
  const offset = Math.max(span.start - REACH, bomLength(slice(content, 0, 3)));
  const bytes = slice(content, offset, span.start + REACH);
  let start = Math.max(0, span.start - offset);
  // Where the text has ended, show its last line.
  const hasEnded = span.start >= content.size;
  if (hasEnded) { while (start > 0 && isSpace(bytes[start - 1])) start--; }
  if (hasEnded && start === 0) return { lines: [], more: false };
  const lineStart = start === 0 ? 0 : bytes.lastIndexOf(LF, start - 1) + 1;
  const lineFeed = bytes.indexOf(LF, start);
  const lineEnd = lineFeed < 0 ? bytes.length : lineFeed;
  const end = Math.min(lineEnd, start + span.end - span.start);
  const earlier = splitLines(bytes.subarray(0, lineStart), Infinity, { keepBlankEnd: true })
    .slice(offset > 3 ? 1 : 0).slice(-LINES_AROUND);
  const isLong = lineEnd - lineStart > WIDTH;
  const marked = cutEnd(bytes.subarray(start, end), isLong ? WIDTH / 2 : WIDTH);
  const margin = isLong ? WIDTH / 3 : WIDTH;
  const before = cutStart(bytes.subarray(lineStart, start), margin);
  const after = marked.endsWith("…") ? "" : cutEnd(withoutCr(bytes.subarray(end, lineEnd)), margin);
  const later = splitLines(bytes.subarray(lineEnd + 1), LINES_AROUND + 1);
  return {
    lines: [
      ...earlier.map((row, at) => plainLine(row, span.line - earlier.length + at)),
      { number: span.line, before, marked, after },
      ...later.slice(0, LINES_AROUND).map((row, at) => plainLine(row, span.line + 1 + at)),
    ],
    more: later.length > LINES_AROUND,
  };
}

function plainLine(row: Uint8Array, number: number): ExcerptLine {
  return { number, before: cutEnd(row, WIDTH), marked: "", after: "" };
}

function splitLines(bytes: Uint8Array, most: number, { keepBlankEnd = false } = {}): Uint8Array[] {
  const length = keepBlankEnd ? bytes.length : bytes.findLastIndex((byte) => !isSpace(byte)) + 1;
  const rows: Uint8Array[] = [];
  for (let start = 0; start < length && rows.length < most;) {
    const lineFeed = bytes.indexOf(LF, start);
    const end = lineFeed < 0 ? bytes.length : lineFeed;
    rows.push(withoutCr(bytes.subarray(start, end)));
    start = end + 1;
  }
  return rows;
}

function withoutCr(row: Uint8Array): Uint8Array {
  return row.at(-1) === CR ? row.subarray(0, -1) : row;
}

/** Keeps about `width` bytes from the start, and whole words where it can. */
function cutEnd(bytes: Uint8Array, width: number): string {
  if (bytes.length <= width) return visible(bytes);
  const space = bytes.lastIndexOf(32, Math.floor(width));
  const end = space > width / 2 ? space + 1 : characterStart(bytes, Math.floor(width));
  return visible(bytes.subarray(0, end)) + "…";
}

function cutStart(bytes: Uint8Array, width: number): string {
  if (bytes.length <= width) return visible(bytes);
  const from = bytes.length - Math.floor(width);
  const space = bytes.indexOf(32, from);
  const start = space >= 0 && space - from < width / 2 ? space : characterStart(bytes, from);
  return "…" + visible(bytes.subarray(start));
}

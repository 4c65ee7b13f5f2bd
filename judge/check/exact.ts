import { bomLength, CR, LF } from "../support/text.ts";
import type { Comparison, Difference, Span } from "./comparison.ts";
import { type Content, slice } from "./content.ts";
import { brief, explainTokens } from "./explain.ts";
import { characterStart } from "./visible.ts";

const BLANKS: Record<number, string> = { 9: "a tab", 10: "a line end", 32: "a space" };

/** Compares bytes. Only a byte order mark, CRLF for LF and the last line end make no difference. */
export function exactDifference(
  expected: Content,
  actual: Content,
  comparison: Comparison,
): Difference | undefined {
  const [wanted, got] = [withoutLastLineEnd(slice(expected)), withoutLastLineEnd(slice(actual))];
  const fold = (byte: number): number =>
    comparison.ignoreCase && byte >= 65 && byte <= 90 ? byte + 32 : byte;
  let [i, j] = [bomLength(wanted), bomLength(got)];
  let line = 1;
  let column = 1;
  for (;; i++, j++, column++) {
    if (wanted[i] === CR && wanted[i + 1] === LF) i++;
    if (got[j] === CR && got[j + 1] === LF) j++;
    if (i >= wanted.length && j >= got.length) return undefined;
    if (fold(wanted[i]) !== fold(got[j])) break;
    if (got[j] === LF) [line, column] = [line + 1, 0];
  }
  const [inWanted, inGot] = [wordAt(wanted, i, line), wordAt(got, j, line)];
  const a = wanted.subarray(inWanted.start, inWanted.end);
  const b = got.subarray(inGot.start, inGot.end);
  const [nameA, nameB] = [nameOf(wanted[i]), nameOf(got[j])];
  const reason = nameA || nameB
    ? `expected ${nameA ?? brief(a)}, got ${nameB ?? brief(b)}`
    : explainTokens(a, b, comparison);
  return { reason: `line ${line}, column ${column}: ${reason}`, expected: inWanted, actual: inGot };
}

function withoutLastLineEnd(bytes: Uint8Array): Uint8Array {
  if (bytes.at(-1) !== LF) return bytes;
  return bytes.subarray(0, bytes.at(-2) === CR ? -2 : -1);
}

function nameOf(byte: number | undefined): string | undefined {
  return byte === undefined ? "the end of the output" : BLANKS[byte];
}

/** From `at` to the end of its word. */
function wordAt(bytes: Uint8Array, at: number, line: number): Span {
  let end = at;
  while (end < bytes.length && end < at + 1000 && !nameOf(bytes[end])) end++;
  return { start: characterStart(bytes, at), end, line };
}

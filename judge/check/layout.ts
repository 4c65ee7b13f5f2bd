import { bomLength, CR, LF } from "../support/text.ts";
import type { Comparison, Difference } from "./comparison.ts";
import { type Content, slice } from "./content.ts";
import { isSpace } from "./scanner.ts";

const BLANKS: Record<number, string> = {
  9: "a tab",
  10: "a line end",
  11: "a vertical tab",
  12: "a form feed",
  13: "a carriage return",
  32: "a space",
};

/** What Kattis's default validator refuses in an output whose tokens all match. */
export function layoutDifference(
  expected: Content,
  actual: Content,
  { kattis }: Comparison,
): Difference | undefined {
  if (bomLength(slice(actual, 0, 3)) > 0) {
    const span = { start: 3, end: 3, line: 1 };
    const reason = "line 1: your output begins with a byte order mark";
    return { reason, expected: { ...span, start: 0, end: 0 }, actual: span };
  }
  return kattis?.sameSpacing ? spacingDifference(slice(expected), slice(actual)) : undefined;
}

function spacingDifference(wanted: Uint8Array, got: Uint8Array): Difference | undefined {
  let [i, j, line] = [bomLength(wanted), 0, 1];
  const inToken = (byte: number | undefined): boolean => byte !== undefined && !isSpace(byte);
  while (i < wanted.length || j < got.length) {
    // An answer file that a checkout turned into CRLF still means LF.
    if (wanted[i] === CR && wanted[i + 1] === LF && got[j] !== CR) i++;
    if (inToken(wanted[i]) && inToken(got[j])) {
      while (inToken(wanted[i])) i++;
      while (inToken(got[j])) j++;
    } else if (wanted[i] === got[j]) {
      if (got[j] === LF) line++;
      [i, j] = [i + 1, j + 1];
    } else {
      return {
        reason: `line ${line}: expected ${nameOf(wanted[i])}, got ${nameOf(got[j])} ` +
          "(white space must match exactly here)",
        expected: { start: i, end: i, line },
        actual: { start: j, end: j, line },
      };
    }
  }
}

function nameOf(byte: number | undefined): string {
  return byte === undefined ? "the end of the output" : BLANKS[byte] ?? "the next word";
}

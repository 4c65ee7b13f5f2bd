import type { Comparison, Difference, Span } from "./comparison.ts";
import type { Content } from "./content.ts";
import { exactDifference } from "./exact.ts";
import { brief, explainTokens, sharedPrefix } from "./explain.ts";
import { layoutDifference } from "./layout.ts";
import { Scanner } from "./scanner.ts";
import { hasTolerance, rawText, tokensMatch } from "./tokens.ts";
import { unorderedDifference } from "./unordered.ts";
import { nameInvisible } from "./visible.ts";

/** Where `actual` first fails to pass for `expected`, or `undefined` if it passes. */
export function firstDifference(
  expected: Content,
  actual: Content,
  comparison: Comparison,
): Difference | undefined {
  if (comparison.mode === "exact") return exactDifference(expected, actual, comparison);
  if (comparison.mode === "unordered") return unorderedDifference(expected, actual, comparison);
  const wanted = new Scanner(expected);
  const got = new Scanner(actual);
  const byLine = comparison.mode === "lines";
  const here = (reason: string): Difference => ({
    reason,
    expected: wanted.span,
    actual: got.span,
  });
  for (;;) {
    const wantsMore = wanted.next();
    const hasMore = got.next();
    if (!wantsMore && !hasMore) {
      return comparison.kattis && layoutDifference(expected, actual, comparison);
    }
    if (!hasMore) return here(endsEarly(wanted, got));
    if (!wantsMore) return here(goesOn(got));
    if (!matches(wanted, got, comparison)) return differs(wanted, got, comparison);
    if (byLine && wanted.line !== got.line) {
      return here(`${placeOf(got)}: ${brief(got.token)} belongs on line ${wanted.line}`);
    }
  }
}

function matches(wanted: Scanner, got: Scanner, comparison: Comparison): boolean {
  const length = wanted.end - wanted.start;
  if (length === got.end - got.start) {
    let at = 0;
    while (at < length && wanted.buffer[wanted.start + at] === got.buffer[got.start + at]) at++;
    if (at === length) return true;
  }
  if (!comparison.ignoreCase && !hasTolerance(comparison)) return false;
  return tokensMatch(rawText(wanted.token), rawText(got.token), comparison);
}

function placeOf({ line, place }: Scanner): string {
  return `line ${line}, token ${place}`;
}

function differs(wanted: Scanner, got: Scanner, comparison: Comparison): Difference {
  // In a very long token, point at the character that differs.
  const shared = sharedPrefix(wanted.token, got.token);
  const narrowed = (span: Span): Span =>
    shared > 40 ? { ...span, start: span.start + shared } : span;
  return {
    reason: `${placeOf(got)}: ${explainTokens(wanted.token, got.token, comparison)}`,
    expected: narrowed(wanted.span),
    actual: narrowed(got.span),
  };
}

function endsEarly(wanted: Scanner, got: Scanner): string {
  const found = got.place === 0 ? "there is no output" : "the output ends";
  return `${placeOf(wanted)}: expected ${brief(wanted.token)}, but ${found}`;
}

function goesOn(got: Scanner): string {
  const invisible = got.token.length < 1000 && nameInvisible(got.token);
  const remark = invisible ? ` (your output has ${invisible})` : "";
  return `${placeOf(got)}: expected the end of the output, got ${brief(got.token)}${remark}`;
}

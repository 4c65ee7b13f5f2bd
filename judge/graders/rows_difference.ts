/** Comparing words would let a function return the right values in the wrong rows. */
import type { Difference, Span } from "../check/comparison.ts";
import { type Content, contentOf, slice } from "../check/content.ts";
import { Scanner } from "../check/scanner.ts";
import { counted } from "../support/text.ts";
import type { Reference, Texts } from "./grader.ts";

interface Row extends Span {
  words: number;
}

/**
 * Where a nested result's rows differ from the answer's lines. Those lines bind only if the
 * reference returns a list that prints as they do, since a kata may lay its answers out freely.
 */
export async function rowsDifference(
  { input, expected, actual }: Texts & { expected: Content },
  code: Reference,
): Promise<Difference | undefined> {
  const [stored, got] = [rowsOf(expected), rowsOf(actual)];
  if (firstUnlike(stored, got) < 0) return undefined;
  const reference = await code.referenceOn(input);
  if (reference?.reached !== "rows" && reference?.reached !== "list") return undefined;
  const wanted = rowsOf(contentOf(reference.output));
  // An editor may have added or removed blank lines at the end of the answer.
  if (firstUnlike(withoutEmptyEnd(stored), withoutEmptyEnd(wanted)) >= 0) return undefined;
  const at = firstUnlike(wanted, got);
  if (at < 0) return undefined;
  const problem = wanted.length === got.length
    ? `row ${at + 1} should have ${counted(wanted[at].words, "value")}, and has ${got[at].words}`
    : `expected ${counted(wanted.length, "row")}, got ${got.length}`;
  return {
    reason: `the values are right, but not their rows: ${problem}`,
    expected: stored[at] ?? stored.at(-1),
    actual: got[at] ?? got.at(-1),
  };
}

/** Every line, the empty ones too. There is at least one. */
function rowsOf(content: Content): Row[] {
  const rows: Row[] = [];
  const padTo = (count: number, end: number): void => {
    while (rows.length < count) rows.push({ start: end, end, line: rows.length + 1, words: 0 });
  };
  const scanner = new Scanner(content);
  while (scanner.next()) {
    const { start, end, line } = scanner.span;
    padTo(line, start);
    Object.assign(rows[line - 1], { end, words: scanner.place });
  }
  const lineEnds = slice(content, rows.at(-1)?.end).filter((byte) => byte === 10).length;
  padTo(Math.max(rows.length, 1) + Math.max(lineEnds - 1, 0), content.size);
  return rows;
}

function withoutEmptyEnd(rows: Row[]): Row[] {
  return rows.slice(0, rows.findLastIndex(({ words }) => words > 0) + 1);
}

function firstUnlike(a: Row[], b: Row[]): number {
  return (a.length > b.length ? a : b).findIndex((_, at) => a[at]?.words !== b[at]?.words);
}

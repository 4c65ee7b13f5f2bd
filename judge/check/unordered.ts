import type { Comparison, Difference, Span } from "./comparison.ts";
import { type Content, slice } from "./content.ts";
import { brief } from "./explain.ts";
import { Scanner } from "./scanner.ts";
import { decimalValue, foldCase, rawText, tokensMatch } from "./tokens.ts";
import { nameInvisible } from "./visible.ts";

interface Line extends Span {
  /** Its tokens, separated by one space. */
  text: string;
}

/** Lines that found no partner. */
interface Leftovers {
  missing?: Line;
  extra?: Line;
}

/** Compares lines in any order. */
export function unorderedDifference(
  expected: Content,
  actual: Content,
  comparison: Comparison,
): Difference | undefined {
  const [wanted, got] = [linesOf(expected, comparison), linesOf(actual, comparison)];
  const { missing, extra } = comparison.tolerance === undefined
    ? pairEqual(wanted, got)
    : pairNear(wanted, got, comparison);
  const top = { start: 0, end: 0, line: 1 };
  const spans = { expected: missing ?? top, actual: extra ?? top };
  if (extra) {
    const bytes = slice(actual, extra.start, extra.end);
    const invisible = nameInvisible(bytes);
    const problem = wanted.some(({ text }) => text === extra.text)
      ? "comes too often"
      : "is not among the expected lines";
    const remark = invisible ? ` (your output has ${invisible})` : "";
    return { ...spans, reason: `line ${extra.line}: ${brief(bytes)} ${problem}${remark}` };
  }
  if (!missing) return undefined;
  const bytes = slice(expected, missing.start, missing.end);
  return { ...spans, reason: `a line is missing: ${brief(bytes)}` };
}

function linesOf(content: Content, { ignoreCase }: Comparison): Line[] {
  const lines: Line[] = [];
  for (const scanner = new Scanner(content); scanner.next();) {
    const text = ignoreCase ? foldCase(rawText(scanner.token)) : rawText(scanner.token);
    const { start, end, line } = scanner.span;
    if (scanner.place === 1) lines.push({ start, end, line, text });
    else Object.assign(lines.at(-1)!, { end, text: `${lines.at(-1)!.text} ${text}` });
  }
  return lines;
}

function pairEqual(wanted: Line[], got: Line[]): Leftovers {
  const waiting = new Map<string, number>();
  for (const { text } of wanted) waiting.set(text, (waiting.get(text) ?? 0) + 1);
  let extra: Line | undefined;
  for (const line of got) {
    const count = waiting.get(line.text);
    if (count) waiting.set(line.text, count - 1);
    else extra ??= line;
  }
  return { extra, missing: wanted.find(({ text }) => waiting.get(text)) };
}

/**
 * With a tolerance, "passes for" is not transitive, so this is a bipartite matching. Sorting pairs
 * up nearly every line, and augmenting paths settle the few that it gets wrong.
 */
function pairNear(wantedLines: Line[], gotLines: Line[], comparison: Comparison): Leftovers {
  const [wanted, got] = [sortedByValue(wantedLines), sortedByValue(gotLines)];
  const fits = (w: number, g: number): boolean =>
    wanted[w].tokens.length === got[g].tokens.length &&
    wanted[w].tokens.every((token, at) => tokensMatch(token, got[g].tokens[at], comparison));
  const partner = wanted.map((_, w) => w < got.length && fits(w, w) ? w : undefined);
  const seat = (g: number, tried: Set<number>): boolean =>
    wanted.some((_, step) => {
      const w = (Math.max(0, g - 8) + step) % wanted.length;
      if (tried.has(w) || !fits(w, g)) return false;
      tried.add(w);
      if (partner[w] !== undefined && !seat(partner[w], tried)) return false;
      partner[w] = g;
      return true;
    });
  const unseated = got.map((_, g) => g).filter((g) => partner[g] !== g);
  const extra = unseated.find((g) => !seat(g, new Set()));
  return {
    extra: extra === undefined ? undefined : got[extra].line,
    missing: wanted.find((_, w) => partner[w] === undefined)?.line,
  };
}

function sortedByValue(lines: Line[]): { line: Line; tokens: string[] }[] {
  return lines.map((line) => {
    const tokens = line.text.split(" ");
    return { line, tokens, keys: tokens.map((token) => decimalValue(token) ?? token) };
  }).sort((a, b) => {
    const at = a.keys.findIndex((key, index) => key !== b.keys[index]);
    return at < 0 ? 0 : a.keys[at] < b.keys[at] ? -1 : 1;
  });
}

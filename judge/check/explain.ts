import { decode } from "../support/text.ts";
import type { Comparison } from "./comparison.ts";
import { areBothIntegers, decimalValue, foldCase, hasTolerance, rawText } from "./tokens.ts";
import { characterStart, codePoint, nameInvisible, visible } from "./visible.ts";

const SHOWN_BYTES = 40;

export function sharedPrefix(a: Uint8Array, b: Uint8Array): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

/** `bytes` for a message, cut to the part around `focus` if it is long. */
export function brief(bytes: Uint8Array, focus: number = 0): string {
  const from = bytes.length > SHOWN_BYTES ? Math.max(0, focus - SHOWN_BYTES / 2) : 0;
  const start = characterStart(bytes, from);
  const end = characterStart(bytes, start + SHOWN_BYTES);
  return (start > 0 ? "…" : "") + visible(bytes.subarray(start, end)) +
    (end < bytes.length ? "…" : "");
}

/** `expected 3, got 5`, and what tells them apart where the eye would miss it. */
export function explainTokens(
  expected: Uint8Array,
  actual: Uint8Array,
  comparison: Comparison,
): string {
  const focus = sharedPrefix(expected, actual);
  const [from, to] = [Math.max(0, focus - 200), focus + 200];
  const near = (bytes: Uint8Array): Uint8Array =>
    bytes.subarray(characterStart(bytes, from), characterStart(bytes, to));
  const remark = remarkOn(near(expected), near(actual), comparison);
  return `expected ${brief(expected, focus)}, got ${brief(actual, focus)}` +
    (remark ? ` (${remark})` : "");
}

function remarkOn(
  expected: Uint8Array,
  actual: Uint8Array,
  comparison: Comparison,
): string | undefined {
  const [inExpected, inActual] = [nameInvisible(expected), nameInvisible(actual)];
  if (inActual && inActual !== inExpected) return `your output has ${inActual}`;
  if (inExpected && !inActual) return `the expected output has ${inExpected}`;
  const [wanted, got] = [rawText(expected), rawText(actual)];
  if (foldCase(wanted) === foldCase(got)) return "the letter case differs";
  const lookalike = decode(actual).match(/\P{ASCII}/u)?.[0];
  if (lookalike && /^\p{ASCII}*$/u.test(wanted)) {
    return `${lookalike} is ${codePoint(lookalike)}, not an ASCII character`;
  }
  const [wantedValue, gotValue] = [decimalValue(wanted), decimalValue(got)];
  if (wantedValue === undefined) return undefined;
  const posesAsNumber = /^[-+]?(0x|nan|inf)|^[-+]?\d+,\d+$/i.test(got);
  if (gotValue === undefined) return posesAsNumber ? "that is not a decimal number" : undefined;
  if (hasTolerance(comparison)) {
    if (areBothIntegers(wanted, got)) return "integers must be equal";
    return `off by ${Math.abs(gotValue - wantedValue).toPrecision(2)}, ${toleranceOf(comparison)}`;
  }
  if (wantedValue === gotValue && Math.abs(gotValue) <= Number.MAX_SAFE_INTEGER) {
    return areBothIntegers(wanted, got)
      ? "the same value, but it must be written the same way"
      : "the same value, written differently, and no tolerance is set";
  }
}

function toleranceOf({ tolerance, kattis: { absolute, relative } = {} }: Comparison): string {
  if (absolute === relative) return `tolerance ${tolerance ?? absolute}`;
  return Object.entries({ absolute, relative }).filter(([, value]) => value !== undefined)
    .map(([kind, value]) => `${kind} tolerance ${value}`).join(", ");
}

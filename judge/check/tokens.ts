import type { Comparison } from "./comparison.ts";

const INTEGER = /^[-+]?\d+$/;
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/;

/** One character per byte, so that nothing is hidden or replaced as decoding would. */
export function rawText(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 8192));
  }
  return text;
}

export function foldCase(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** The value of a finite number written in decimal. `Number` alone would take `0x10` and `""`. */
export function decimalValue(token: string): number | undefined {
  const value = DECIMAL.test(token) ? Number(token) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

export function areBothIntegers(a: string, b: string): boolean {
  return INTEGER.test(a) && INTEGER.test(b);
}

/** Whether `actual` passes for `expected`. Both are `rawText`. */
export function tokensMatch(expected: string, actual: string, comparison: Comparison): boolean {
  if (expected === actual) return true;
  if (comparison.ignoreCase && foldCase(expected) === foldCase(actual)) return true;
  if (!hasTolerance(comparison)) return false;
  if (areBothIntegers(expected, actual)) return plainInteger(expected) === plainInteger(actual);
  const wanted = decimalValue(expected);
  const got = decimalValue(actual);
  if (wanted === undefined || got === undefined) return false;
  const { tolerance, kattis: { absolute = 0, relative = 0 } = {} } = comparison;
  const error = Math.abs(got - wanted);
  if (tolerance === undefined) return error <= Math.max(absolute, relative * Math.abs(wanted));
  // The hair on top keeps an error of exactly the tolerance from failing by rounding.
  return error <= tolerance * Math.max(1, Math.abs(wanted)) * (1 + 1e-9);
}

export function hasTolerance({ tolerance, kattis }: Comparison): boolean {
  return (tolerance ?? kattis?.absolute ?? kattis?.relative) !== undefined;
}

function plainInteger(token: string): string {
  const digits = token.replace(/^[-+]?0*/, "");
  return digits && token[0] === "-" ? `-${digits}` : digits;
}

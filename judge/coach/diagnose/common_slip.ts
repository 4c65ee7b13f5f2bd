/** Mistakes that show in the outputs alone, whatever the kata. */
import type { Excerpt } from "../../check/excerpt.ts";
import type { CaseResult } from "../../engine/result.ts";

export const SLIPS = {
  "no-output": "Nothing is printed for any case. Print the answer on standard output.",
  "overflow": "The wrong answers are those that need more than 32 bits, so an integer overflows. " +
    "Use a 64-bit type, also for the sums and products on the way.",
  "precision": "The wrong answers are past 2^53 and differ only in their last digits, as when a " +
    "floating-point number holds them. Use 64-bit integers or BigInt throughout.",
  "one-too-high": "Every answer is one too high. Check where you start counting, and the ends " +
    "of your ranges.",
  "one-too-low": "Every answer is one too low. Check where you start counting, and the ends " +
    "of your ranges.",
  "order": "The items are right, but their order is not. See which order the statement asks for.",
} as const;

export type Slip = keyof typeof SLIPS;

/** A wrong answer's tokens. Of a very large one, only the first that differs is known. */
interface Miss {
  expected: string[];
  actual: string[];
  isWhole: boolean;
}

type Pair = [expected: string, actual: string];

const INTEGER = /^-?\d{1,40}$/;
/** Answers such as "there is none", which a slip in counting does not reach. */
const SENTINEL = /^(-1|0|\D+)$/;
/** Fewer observations than this fit a pattern by chance too often. */
const ENOUGH = 3;

/** The slip that explains every wrong answer, if there is one. */
export function commonSlip(
  results: CaseResult[],
  { hasChecker }: { hasChecker: boolean },
): Slip | undefined {
  const wrong = results.filter(({ verdict }) => verdict === "WA");
  const passed = results.filter(({ verdict }) => verdict === "AC");
  if (wrong.length === 0) return undefined;
  if (results.every(({ verdict, shortOutput }) => verdict === "SKIP" || shortOutput === "")) {
    const isEverywhere = results.every(({ verdict }) => verdict !== "RE") &&
      (wrong.length > passed.length);
    return isEverywhere ? "no-output" : undefined;
  }
  const misses = wrong.flatMap(missOf);
  // Where many answers are right, a difference from the expected one means nothing.
  if (hasChecker || misses.length === 0) return undefined;
  const pairs = pairsOf(misses);
  const differing = pairs.filter(([expected, actual]) => expected !== actual);
  if (differing.length === 0) return undefined;
  const rightTokens = passed.flatMap(({ shortOutput }) => tokensOf(shortOutput ?? "large 1"));
  const shift = shiftEverywhere(pairs, rightTokens);
  if (shift) return shift > 0n ? "one-too-high" : "one-too-low";
  if (differing.every(isWrapped) || failsPast32Bits(differing, rightTokens)) return "overflow";
  if (differing.every(isRounded)) return "precision";
  const whole = misses.filter(({ isWhole }) => isWhole);
  const isTelling = whole.length >= 2 || differing.length > ENOUGH;
  return isTelling && whole.length > 0 && whole.every(isShuffled) ? "order" : undefined;
}

export function tokensOf(text: string): string[] {
  return text.match(/[^\t-\r ]+/g) ?? [];
}

export function missOf({ evidence }: CaseResult): Miss[] {
  if (!evidence?.expected) return [];
  const { expected, actual } = evidence.texts;
  if (expected !== undefined && actual !== undefined) {
    return [{ expected: tokensOf(expected), actual: tokensOf(actual), isWhole: true }];
  }
  const marked = ({ lines }: Excerpt): string[] => lines.flatMap((line) => tokensOf(line.marked));
  return [{ expected: marked(evidence.expected), actual: marked(evidence.actual), isWhole: false }];
}

/** Each token beside the one that was wanted. None, unless every output has the right length. */
export function pairsOf(misses: Miss[]): Pair[] {
  if (misses.some(({ expected, actual }) => expected.length !== actual.length)) return [];
  return misses.flatMap((miss) => miss.expected.map((token, at): Pair => [token, miss.actual[at]]));
}

/** Two zeros, which fit no slip, unless both are integers. */
function integersOf(pair: Pair): bigint[] {
  return pair.every((token) => INTEGER.test(token)) ? pair.map(BigInt) : [0n, 0n];
}

function fits32Bits(value: bigint): boolean {
  return BigInt.asIntN(32, value) === value;
}

function isWrapped(pair: Pair): boolean {
  const [expected, actual] = integersOf(pair);
  return expected !== actual && BigInt.asUintN(32, expected - actual) === 0n;
}

/** The largest of several wrapped values is no longer the answer wrapped, but it is still small. */
function failsPast32Bits(differing: Pair[], rightTokens: string[]): boolean {
  const right = rightTokens.filter((token) => INTEGER.test(token)).map(BigInt);
  return right.length >= ENOUGH && right.every(fits32Bits) && differing.every((pair) => {
    const [expected, actual] = integersOf(pair);
    // A tiny answer is more likely a program that gave up.
    return !fits32Bits(expected) && fits32Bits(actual) && actual * actual > 2n ** 32n;
  });
}

function isRounded([expected, actual]: Pair): boolean {
  if (!INTEGER.test(expected) || !/^-?\d+(\.\d+)?(e\+?\d+)?$/i.test(actual)) return false;
  const size = Math.abs(Number(expected));
  // Each addition may lose half a unit in the last place, and there may be very many.
  return size >= 2 ** 53 && Math.abs(Number(actual) - Number(expected)) <= size * 1e-12;
}

function shiftEverywhere(pairs: Pair[], rightTokens: string[]): bigint | undefined {
  const counted = pairs.filter(([expected, actual]) =>
    expected !== actual || !SENTINEL.test(expected)
  );
  if (counted.length < ENOUGH || !rightTokens.every((token) => SENTINEL.test(token))) {
    return undefined;
  }
  const shifts = counted.map(integersOf).map(([expected, actual]) => actual - expected);
  return [1n, -1n].find((shift) => shifts.every((each) => each === shift));
}

function isShuffled({ expected, actual }: Miss): boolean {
  return expected.toSorted().join(" ") === actual.toSorted().join(" ") &&
    expected.join(" ") !== actual.join(" ");
}

/** Names the growth of measured times, or says why they do not show it. */

/** The times of one size, one per run, in milliseconds. */
export interface Timing {
  size: number;
  ms: number[];
}

/** A size and its time, less start-up. */
export interface Point {
  size: number;
  ms: number;
}

export interface Fit {
  /** `null` where the data cannot tell. */
  name: "n" | "n log n" | "n^2" | "n^3" | "2^n" | null;
  /** The p in time ∝ size^p. */
  exponent: number | null;
  /** Why there is no name. */
  doubt: string | null;
  startUpMs: number;
  /** Every size whose time stands clear of start-up and its noise. */
  points: Point[];
}

export const FEWEST_POINTS = 3;
/** A run this long dwarfs start-up, warm-up and caches. */
export const LONG_RUN_MS = 500;
/** Only points within these factors of the last count: lower terms and warm-up bend the others. */
const TIME_SPAN = 12;
const SIZE_SPAN = 8.5;
/** No machine gets through n^2 steps at a hundred a nanosecond. */
const QUICKEST_STEP_MS = 1e-8;
/** No exponential program finishes on a size past this. */
const EXPONENTIAL_SIZES = 200;
/** Warm-up bends runs of up to about this many times the start-up. */
const WARM_UP_SHARE = 6;
const QUADRATIC_FROM = 1.6;
/** How far a time may lie from the fitted curve. */
const WORST_MISS = 1.7;

/** Each name's exponents. Caches and hashing push linear code above 1, and warm-up pulls it below. */
const BANDS = [
  { name: "n", from: 0.3, to: 1.12 },
  { name: "n log n", from: 1.12, to: 1.42 },
  { name: "n^2", from: QUADRATIC_FROM, to: 2.5 },
  { name: "n^3", from: 2.6, to: 3.6 },
  { name: "2^n", from: 4.5, to: Infinity },
] as const;

/** Noise only ever adds time, so each size counts with its quickest run. */
export function fitGrowth(timings: Timing[]): Fit {
  const { startUpMs, points } = netTimes(timings);
  const blank: Fit = { name: null, exponent: null, doubt: null, startUpMs, points };
  const unnamed = (doubt: string): Fit => ({ ...blank, doubt });
  const named = (name: Fit["name"], exponent: number): Fit => ({ ...blank, name, exponent });
  if (points.length === 0) return unnamed("every run is too quick to time");
  const top = topOf(points);
  // An exponential leaves no sizes in between to time, and needs none.
  const lastFew = points.slice(-FEWEST_POINTS);
  if (lastFew.length === FEWEST_POINTS && lastFew.at(-1)!.size <= EXPONENTIAL_SIZES) {
    const { exponent } = powerLaw(lastFew);
    const isSteep = exponent >= BANDS.at(-1)!.from && lastFew.at(-1)!.ms > 2 * startUpMs;
    if (isSteep) return named("2^n", exponent);
  }
  if (top.length < FEWEST_POINTS) return unnamed("too few sizes take long enough to time");
  const { exponent, worstMiss } = powerLaw(top);
  const last = top.at(-1)!;
  // A compiler that works while the program runs adds a lump, which flattens all but the end.
  if (exponent > 1 && exponent < QUADRATIC_FROM && endsSteeply(points) && lastSlope(points)) {
    return named("n^2", lastSlope(points));
  }
  // A table that outgrows the caches bends upward for a while, but is far too quick for n^2.
  const isTooQuick = last.ms < QUICKEST_STEP_MS * last.size ** 2;
  if (isTooQuick && exponent >= BANDS[1].to && powerLaw(points).exponent < QUADRATIC_FROM) {
    return named("n log n", exponent);
  }
  // Warm-up looks linear. It may hide a quadratic, unless n^2 real steps would take far longer.
  const mayHideQuadratic = last.ms > 10 * QUICKEST_STEP_MS * last.size ** 2;
  if (exponent < QUADRATIC_FROM && mayHideQuadratic && last.ms < WARM_UP_SHARE * startUpMs) {
    return unnamed("the runs are too short to tell their work from warm-up");
  }
  const band = BANDS.find(({ from, to }) => exponent >= from && exponent < to);
  // No power fits an exponential, so a poor fit does not speak against one.
  if (worstMiss > WORST_MISS && band?.name !== "2^n") {
    return unnamed("the times follow no steady curve");
  }
  if (exponent < BANDS[1].to && last.ms > LONG_RUN_MS && !isTooQuick) {
    // After a start that warm-up has flattened, even a mild rise is suspect.
    const wasFlat = powerLaw(top.slice(0, -1)).exponent < 1.1;
    if (lastSlope(points) >= (wasFlat ? 1.25 : BANDS[1].to)) {
      return unnamed("the curve is still bending upward");
    }
  }
  if (band) return named(band.name, exponent);
  const above = BANDS.findIndex(({ from }) => from > exponent);
  const doubt = above === 0
    ? "the time hardly depends on the size"
    : `it lies between ${BANDS[above - 1].name} and ${BANDS[above].name}`;
  return { ...blank, exponent, doubt };
}

/** The points that the fit rests on. */
export function topOf(points: Point[]): Point[] {
  const last = points.at(-1)!;
  const isFar = ({ size, ms }: Point): boolean =>
    ms < last.ms / TIME_SPAN || size < last.size / SIZE_SPAN;
  return points.slice(points.findLastIndex(isFar) + 1);
}

/** Whether the last doubling of the size shows, beyond doubt, growth of n^2 or more. */
export function endsSteeply(points: Point[]): boolean {
  const { size, ms } = points.at(-1) ?? { size: 0, ms: 0 };
  return ms > Math.max(LONG_RUN_MS, QUICKEST_STEP_MS * size ** 2) &&
    !(lastSlope(points) < QUADRATIC_FROM);
}

/** `NaN` where the time was too short to measure one doubling earlier. */
function lastSlope(points: Point[]): number {
  const last = points.at(-1)!;
  const first = points.findLastIndex(({ size }) => size <= last.size / 1.9);
  return first < 0 ? NaN : powerLaw(points.slice(first)).exponent;
}

function netTimes(timings: Timing[]): Pick<Fit, "startUpMs" | "points"> {
  const quickest = timings.map(({ size, ms }) => ({ size, ms: Math.min(...ms) }))
    .sort((a, b) => a.size - b.size);
  // The quickest of the smallest sizes is luckier than any one size is, so take their middle.
  const smallest = quickest.slice(0, 3).map(({ ms }) => ms).sort((a, b) => a - b);
  const startUpMs = Math.min(smallest[1] ?? Infinity, 1.25 * (smallest[0] ?? 0));
  const floor = Math.max(0.75, 0.2 * startUpMs);
  const net = quickest.map(({ size, ms }) => ({ size, ms: ms - startUpMs }));
  return { startUpMs, points: net.slice(net.findLastIndex(({ ms }) => ms < floor) + 1) };
}

/** Least squares on logarithms. */
function powerLaw(points: Point[]): { exponent: number; worstMiss: number } {
  const centred = (values: number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const xs = centred(points.map(({ size }) => Math.log(size)));
  const ys = centred(points.map(({ ms }) => Math.log(ms)));
  const dot = (values: number[]): number => xs.reduce((sum, x, at) => sum + x * values[at], 0);
  const exponent = dot(ys) / dot(xs);
  const misses = xs.map((x, at) => Math.abs(ys[at] - exponent * x));
  return { exponent, worstMiss: Math.exp(Math.max(...misses)) };
}

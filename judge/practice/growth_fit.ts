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
/** Only times within this factor of the longest count: lower terms and warm-up bend the others. */
const TIME_SPAN = 12;
/** How far a time may lie from the fitted curve. */
const WORST_MISS = 1.7;

/** Each name's exponents. Caches and hashing push linear code above 1, and warm-up pulls it below. */
const BANDS = [
  { name: "n", from: 0.4, to: 1.12 },
  { name: "n log n", from: 1.12, to: 1.42 },
  { name: "n^2", from: 1.6, to: 2.5 },
  { name: "n^3", from: 2.6, to: 3.6 },
  { name: "2^n", from: 4.5, to: Infinity },
] as const;

/** Noise only ever adds time, so each size counts with its quickest run. */
export function fitGrowth(timings: Timing[]): Fit {
  const { startUpMs, points } = netTimes(timings);
  const unnamed = (doubt: string, exponent: number | null = null): Fit => ({
    name: null,
    exponent,
    doubt,
    startUpMs,
    points,
  });
  if (points.length === 0) return unnamed("every run is too quick to time");
  const top = topOf(points);
  if (top.length < FEWEST_POINTS) return unnamed("too few sizes take long enough to time");
  const { exponent, worstMiss } = powerLaw(top);
  const band = BANDS.find(({ from, to }) => exponent >= from && exponent < to);
  // No power fits an exponential, so a poor fit does not speak against one.
  if (worstMiss > WORST_MISS && band?.name !== "2^n") {
    return unnamed("the times follow no steady curve");
  }
  if (band) return { name: band.name, exponent, doubt: null, startUpMs, points };
  const above = BANDS.findIndex(({ from }) => from > exponent);
  return unnamed(
    above === 0
      ? "the time hardly depends on the size"
      : `it lies between ${BANDS[above - 1].name} and ${BANDS[above].name}`,
    exponent,
  );
}

/** The points that the fit rests on. */
export function topOf(points: Point[]): Point[] {
  const last = points.at(-1)?.ms ?? 0;
  const count = points.length - 1 - points.findLastIndex(({ ms }) => ms < last / TIME_SPAN);
  return points.slice(-count);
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

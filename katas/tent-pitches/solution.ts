// Each puddle rules out a rectangle of places. A line sweeps over those, while a segment tree keeps
// how much of it is blocked. O(n log n) time and O(n) space.
export function countPitches(field: number[], tent: number[], puddles: number[][]): number {
  const columns = field[0] - tent[0] + 1;
  const rows = field[1] - tent[1] + 1;
  const sides = puddles.flatMap(([x1, y1, x2, y2]) => {
    const bottom = Math.max(y1 - tent[1] + 1, 0);
    const top = Math.min(y2, rows);
    return [
      { x: Math.max(x1 - tent[0] + 1, 0), bottom, top, change: 1 },
      { x: Math.min(x2, columns), bottom, top, change: -1 },
    ];
  }).sort((a, b) => a.x - b.x);
  const line = new Band(
    Int32Array.from(new Set(sides.flatMap(({ bottom, top }) => [bottom, top]))).sort(),
  );
  let pitches = columns * rows;
  let swept = 0;
  for (const side of sides) {
    pitches -= (side.x - swept) * line.blocked;
    swept = side.x;
    line.cross(side);
  }
  return pitches;
}

/** The rows from the first of `cuts` up to the last. */
class Band {
  blocked = 0;
  /** The rectangles that cover this band, and not the whole band above it in the tree. */
  #covers = 0;
  readonly #bottom: number;
  readonly #top: number;
  readonly #halves: Band[] = [];

  constructor(cuts: Int32Array) {
    this.#bottom = cuts[0];
    this.#top = cuts.at(-1)!;
    if (cuts.length <= 2) return;
    const middle = cuts.length >> 1;
    this.#halves = [new Band(cuts.subarray(0, middle + 1)), new Band(cuts.subarray(middle))];
  }

  cross(side: { bottom: number; top: number; change: number }): void {
    if (side.top <= this.#bottom || this.#top <= side.bottom) return;
    const isCovered = side.bottom <= this.#bottom && this.#top <= side.top;
    if (isCovered) this.#covers += side.change;
    let inHalves = 0;
    for (const half of this.#halves) {
      if (!isCovered) half.cross(side);
      inHalves += half.blocked;
    }
    this.blocked = this.#covers > 0 ? this.#top - this.#bottom : inHalves;
  }
}

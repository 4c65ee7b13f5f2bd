import { type BarChart, barChart, type Series } from "@judge";

const BARS = 60;

export type Kind = Omit<Series, "values">;

/** Tallies amounts of some kinds over a range of integers, into at most `BARS` bars. */
export class Bars {
  readonly #ends: [number, number];
  readonly #series: (Kind & { values: number[] })[];
  readonly #kinds: Kind[];
  /** How many integers share a bar. */
  readonly #step: number;

  constructor(kinds: Kind[], { first, last }: { first: number; last: number }) {
    const span = Math.max(1, last - first + 1);
    this.#ends = [first, first + span - 1];
    this.#kinds = kinds;
    this.#step = Math.ceil(span / BARS);
    const count = Math.ceil(span / this.#step);
    this.#series = kinds.map((kind) => ({ ...kind, values: Array(count).fill(0) }));
  }

  add(kind: Kind, { at, amount }: { at: number; amount: number }): void {
    const bar = Math.floor((at - this.#ends[0]) / this.#step);
    this.#series[this.#kinds.indexOf(kind)].values[bar] += amount;
  }

  draw({ title, box }: Pick<BarChart, "title" | "box">): string {
    return barChart({ title, box, ends: this.#ends, series: this.#series });
  }
}

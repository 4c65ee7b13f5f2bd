import type { Catalogue } from "./catalogue.ts";

/**
 * A quick estimate of an order's points, which is good near the order that it was last given. Each
 * library is valued alone, with every book at what it adds: its score or, where another library
 * would ship it anyway, the margin at which that one could use the room.
 */
export class Forecast {
  readonly #catalogue: Catalogue;
  /** What each library's best 0, 1, 2 … books add, one library after another. */
  readonly #sums: Int32Array;
  readonly #firstSum: Int32Array;
  /** What each book adds, and what it adds to the one library that has its lowest margin. */
  readonly #adds: Int16Array;
  readonly #addsToKeeper: Int16Array;
  readonly #keeper: Int32Array;
  readonly #isFresh: Uint8Array;
  readonly #tally = new Int32Array(1001);

  constructor(catalogue: Catalogue) {
    const { libraries, scores } = catalogue;
    const firstSum = new Int32Array(libraries.length + 1);
    libraries.forEach(({ books }, at) => firstSum[at + 1] = firstSum[at] + books.length + 1);
    this.#catalogue = catalogue;
    this.#firstSum = firstSum;
    this.#sums = new Int32Array(firstSum[libraries.length]);
    this.#adds = new Int16Array(scores.length);
    this.#addsToKeeper = new Int16Array(scores.length);
    this.#keeper = new Int32Array(scores.length);
    this.#isFresh = new Uint8Array(libraries.length);
  }

  /** Starts from this order. Other libraries keep their old values until they are refreshed. */
  rebase({ order, margins }: { order: readonly number[]; margins: Int32Array }): void {
    const { libraries, scores } = this.#catalogue;
    const [adds, addsToKeeper, keeper] = [this.#adds, this.#addsToKeeper, this.#keeper];
    adds.set(scores);
    addsToKeeper.set(adds);
    for (let place = 0; place < order.length; place++) {
      const { books } = libraries[order[place]];
      const margin = margins[place];
      for (let at = 0; at < books.length && scores[books[at]] > margin; at++) {
        const book = books[at];
        addsToKeeper[book] = Math.min(addsToKeeper[book], Math.max(margin, adds[book]));
        if (margin >= adds[book]) continue;
        adds[book] = margin;
        keeper[book] = order[place];
      }
    }
    this.#isFresh.fill(0);
    for (const library of order) this.refresh(library);
  }

  /** Values a library anew, by a counting sort of what its books add. */
  refresh(library: number): void {
    if (this.#isFresh[library]) return;
    this.#isFresh[library] = 1;
    const { books } = this.#catalogue.libraries[library];
    const [tally, sums] = [this.#tally, this.#sums];
    for (let at = 0; at < books.length; at++) {
      const book = books[at];
      tally[this.#keeper[book] === library ? this.#addsToKeeper[book] : this.#adds[book]]++;
    }
    let at = this.#firstSum[library];
    for (let adds = this.#catalogue.scores[books[0]]; adds >= 0; tally[adds--] = 0) {
      for (let left = tally[adds]; left > 0; left--, at++) sums[at + 1] = sums[at] + adds;
    }
  }

  /** Only differences between estimates mean anything. */
  estimate(order: readonly number[]): number {
    const { libraries } = this.#catalogue;
    let daysLeft = this.#catalogue.days;
    let points = 0;
    for (let place = 0; place < order.length; place++) {
      const { signUpDays, perDay, books } = libraries[order[place]];
      daysLeft -= signUpDays;
      if (daysLeft <= 0) break;
      points +=
        this.#sums[this.#firstSum[order[place]] + Math.min(books.length, daysLeft * perDay)];
    }
    return points;
  }
}

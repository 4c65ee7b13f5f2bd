import type { Catalogue } from "./catalogue.ts";

/** Lists of numbers, end to end: list `n` is `items` from `starts[n]` up to `starts[n + 1]`. */
export interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** A set of libraries, for when each can ship all that it has, so that only the choice matters. */
export class Cover {
  points = 0;
  signUpDays = 0;
  /** The most days that the sign-ups may take. */
  readonly budget: number;
  readonly isChosen: Uint8Array;
  /** The points that hang on each library: what it would add, or if chosen, what it alone adds. */
  readonly stakes: Int32Array;
  readonly booksOf: Lists;
  readonly holdersOf: Lists;
  /** For each book, how many chosen libraries hold it, and the XOR of their numbers. */
  readonly copies: Int32Array;
  readonly soleHolder: Int32Array;
  /** The books that none holds are the first `missingCount` of these. */
  readonly missing: Int32Array;
  missingCount: number;
  readonly daysOf: Int32Array;
  readonly scores: Int32Array;
  readonly #placeInMissing: Int32Array;
  readonly #best: { points: number; isChosen: Uint8Array };

  constructor({ libraries, scores, days }: Catalogue) {
    const holders = Array.from(scores, (): number[] => []);
    this.stakes = new Int32Array(libraries.length);
    libraries.forEach(({ books }, library) => {
      for (const book of books) {
        holders[book].push(library);
        this.stakes[library] += scores[book];
      }
    });
    this.isChosen = new Uint8Array(libraries.length);
    this.daysOf = Int32Array.from(libraries, (library) => library.signUpDays);
    this.booksOf = endToEnd(libraries.map(({ books }) => books));
    this.holdersOf = endToEnd(holders);
    this.copies = new Int32Array(scores.length);
    this.soleHolder = new Int32Array(scores.length);
    this.missing = scores.map((_, book) => book);
    this.missingCount = scores.length;
    this.#placeInMissing = this.missing.slice();
    this.scores = scores;
    this.budget = days - 1;
    this.#best = { points: 0, isChosen: this.isChosen.slice() };
  }

  /** Chooses a library, or gives it up. */
  toggle(library: number): void {
    const { stakes, copies, soleHolder, booksOf, holdersOf } = this;
    const sign = this.isChosen[library] ? -1 : 1;
    this.isChosen[library] ^= 1;
    this.points += sign * stakes[library];
    this.signUpDays += sign * this.daysOf[library];
    for (let at = booksOf.starts[library]; at < booksOf.starts[library + 1]; at++) {
      const book = booksOf.items[at];
      const change = sign * this.scores[book];
      const others = sign > 0 ? copies[book]++ : --copies[book];
      if (others === 1) stakes[sign > 0 ? soleHolder[book] : soleHolder[book] ^ library] -= change;
      soleHolder[book] ^= library;
      if (others > 0) continue;
      for (let copy = holdersOf.starts[book]; copy < holdersOf.starts[book + 1]; copy++) {
        stakes[holdersOf.items[copy]] -= change;
      }
      stakes[library] += change;
      this.#moveInMissing(book, sign > 0 ? --this.missingCount : this.missingCount++);
    }
  }

  /** Notes this choice if it is the best so far within the budget. */
  noteIfBest(): void {
    if (this.points <= this.#best.points || this.signUpDays > this.budget) return;
    this.#best.points = this.points;
    this.#best.isChosen.set(this.isChosen);
  }

  restoreBest(): void {
    this.#restore(this.#best.isChosen);
  }

  clear(): void {
    this.#restore(new Uint8Array(this.isChosen.length));
  }

  #restore(isChosen: Uint8Array): void {
    isChosen.forEach((flag, library) => flag !== this.isChosen[library] && this.toggle(library));
  }

  #moveInMissing(book: number, place: number): void {
    const other = this.missing[place];
    this.missing[this.#placeInMissing[other] = this.#placeInMissing[book]] = other;
    this.missing[this.#placeInMissing[book] = place] = book;
  }
}

export function listAt({ starts, items }: Lists, at: number): Int32Array {
  return items.subarray(starts[at], starts[at + 1]);
}

function endToEnd(lists: ArrayLike<number>[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, at) => starts[at + 1] = starts[at] + list.length);
  const items = new Int32Array(starts[lists.length]);
  lists.forEach((list, at) => items.set(list, starts[at]));
  return { starts, items };
}

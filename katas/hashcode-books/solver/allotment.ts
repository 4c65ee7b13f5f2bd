import type { Plan } from "../rules/answer.ts";
import { capacity } from "../rules/scenario.ts";
import type { Catalogue } from "./catalogue.ts";

const NONE = -1;

/**
 * Deals the books out among the libraries of an order, for the most points possible. The sets of
 * books that can be shipped together form a matroid, so it is right to take the books from the best
 * to the worst, each if an augmenting path makes room for it. Libraries go by their place in the
 * order here.
 */
export class Allotment {
  /** For each place, what room for one more book would earn. */
  margins = new Int32Array(0);
  readonly #catalogue: Catalogue;
  #order: readonly number[] = [];
  /** The copies in the order's libraries, as a linked list for each book. */
  readonly #firstCopy: Int32Array;
  readonly #nextCopy: Int32Array;
  readonly #placeOfCopy: Int32Array;
  readonly #shipper: Int32Array;
  #room = new Int32Array(0);
  /** For each place, the books that it might pass on. Some are stale. */
  #movable: number[][] = [];
  /** For each place, the book whose search last came by, and the book that it would take. */
  #searchedFor = new Int32Array(0);
  #offered = new Int32Array(0);
  #queue = new Int32Array(0);

  constructor(catalogue: Catalogue) {
    const copies = catalogue.libraries.reduce((sum, { books }) => sum + books.length, 0);
    this.#catalogue = catalogue;
    this.#firstCopy = new Int32Array(catalogue.scores.length);
    this.#shipper = new Int32Array(catalogue.scores.length);
    this.#nextCopy = new Int32Array(copies);
    this.#placeOfCopy = new Int32Array(copies);
  }

  /** Deals the books out for `order`, and returns their points. */
  allot(order: readonly number[]): number {
    this.#reset(order);
    const { scores } = this.#catalogue;
    const firstCopy = this.#firstCopy;
    let points = 0;
    for (let book = 0; book < scores.length; book++) {
      if (firstCopy[book] !== NONE && this.#makeRoomFor(book)) points += scores[book];
    }
    return points;
  }

  /** The last allotment, in the input's numbers. */
  plan(): Plan {
    const plan = this.#order.map((library) => ({ library, books: [] as number[] }));
    this.#shipper.forEach((place, book) => {
      if (place !== NONE) plan[place].books.push(this.#catalogue.originals[book]);
    });
    return plan.filter(({ books }) => books.length > 0);
  }

  #reset(order: readonly number[]): void {
    const { libraries, days } = this.#catalogue;
    let day = 0;
    this.#order = order;
    this.#room = Int32Array.from(order, (library) => {
      day += libraries[library].signUpDays;
      return capacity(libraries[library], { day, days });
    });
    this.margins = new Int32Array(order.length);
    this.#searchedFor = new Int32Array(order.length).fill(NONE);
    this.#offered = new Int32Array(order.length);
    this.#queue = new Int32Array(order.length);
    this.#movable = order.map(() => []);
    this.#shipper.fill(NONE);
    const firstCopy = this.#firstCopy.fill(NONE);
    const [nextCopy, placeOfCopy] = [this.#nextCopy, this.#placeOfCopy];
    // Backwards, so that a book is first offered to the library with the most time.
    for (let place = order.length - 1, copy = 0; place >= 0; place--) {
      const { books } = libraries[order[place]];
      for (let at = 0; at < books.length; at++, copy++) {
        nextCopy[copy] = firstCopy[books[at]];
        firstCopy[books[at]] = copy;
        placeOfCopy[copy] = place;
      }
    }
  }

  /** A breadth-first search. Places that it finds full stay full, and are closed by a margin. */
  #makeRoomFor(newcomer: number): boolean {
    const { margins } = this;
    const queue = this.#queue;
    let size = 0;
    // After the newcomer, the search offers book number `at` of place number `searched` in the queue.
    for (let book = newcomer, searched = 0, at = 0; book !== NONE;) {
      let canMove = false;
      for (let copy = this.#firstCopy[book]; copy !== NONE; copy = this.#nextCopy[copy]) {
        const place = this.#placeOfCopy[copy];
        if (margins[place] > 0 || place === this.#shipper[book]) continue;
        canMove = true;
        if (this.#searchedFor[place] === newcomer) continue;
        this.#searchedFor[place] = newcomer;
        this.#offered[place] = book;
        if (this.#room[place] > 0) return this.#passAlong(place);
        queue[size++] = place;
      }
      if (!canMove && book !== newcomer) removeAt(this.#movable[queue[searched]], --at);
      for (book = NONE; book === NONE && searched < size;) {
        const movable = this.#movable[queue[searched]];
        if (at === movable.length) [searched, at] = [searched + 1, 0];
        else if (this.#shipper[movable[at]] === queue[searched]) book = movable[at++];
        else removeAt(movable, at);
      }
    }
    while (size > 0) margins[queue[--size]] = this.#catalogue.scores[newcomer];
    return false;
  }

  /** Each place on the search's path takes the book that it was offered. */
  #passAlong(last: number): true {
    this.#room[last]--;
    for (let place = last; place !== NONE;) {
      const book = this.#offered[place];
      const giver = this.#shipper[book];
      this.#shipper[book] = place;
      if (this.#nextCopy[this.#firstCopy[book]] !== NONE) this.#movable[place].push(book);
      place = giver;
    }
    return true;
  }
}

function removeAt(books: number[], at: number): void {
  books[at] = books[books.length - 1];
  books.pop();
}

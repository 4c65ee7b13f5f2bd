import { Reader, Rejection } from "@judge";

export interface Library {
  readonly signUpDays: number;
  /** How many books it ships in a day. */
  readonly perDay: number;
  readonly books: Int32Array;
}

export interface Scenario {
  readonly days: number;
  /** Each book's points. */
  readonly scores: Int32Array;
  readonly libraries: readonly Library[];
}

const MAX_COPIES = 1_000_000;

/** How many books a library has time to ship if its sign-up is over after `day` days. */
export function capacity(library: Library, { day, days }: { day: number; days: number }): number {
  return Math.min(library.books.length, Math.max(0, days - day) * library.perDay);
}

/** Parses a scenario that is trusted to be one: a fault is an `Error`, not a `Rejection`. */
export function parseScenario(text: string): Scenario {
  try {
    return readScenario(text);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    throw new Error(`the scenario is malformed at line ${error.line}: ${error.message}`);
  }
}

/** Reads a scenario and checks every limit. Throws a `Rejection` at the first fault. */
export function readScenario(text: string): Scenario {
  const read = new Reader(text.replace(/^\ufeff/, ""));
  const scores = new Int32Array(read.int("the number of books B", 1, 100_000));
  const libraryCount = read.int("the number of libraries L", 1, 100_000);
  const days = read.int("the number of days D", 1, 100_000);
  read.endLine();
  for (let book = 0; book < scores.length; book++) {
    scores[book] = read.int("a book's score", 0, 1000);
  }
  read.endLine();

  const copies = new Int32Array(MAX_COPIES);
  const lastHolder = new Int32Array(scores.length).fill(-1);
  let used = 0;
  const libraries = Array.from({ length: libraryCount }, (_, library): Library => {
    const count = read.int("a library's number of books", 1, 100_000);
    const signUpDays = read.int("a library's days to sign up", 1, 100_000);
    const perDay = read.int("a library's books per day", 1, 100_000);
    if (used + count > MAX_COPIES) {
      read.reject(`the libraries hold over ${MAX_COPIES} books in all`);
    }
    read.endLine();
    const books = copies.subarray(used, used += count);
    for (let at = 0; at < count; at++) {
      const book = books[at] = read.int("a book's number", 0, scores.length - 1);
      if (lastHolder[book] === library) read.reject(`library ${library} lists book ${book} twice`);
      lastHolder[book] = library;
    }
    read.endLine();
    return { signUpDays, perDay, books };
  });
  read.end();
  return { days, scores, libraries };
}

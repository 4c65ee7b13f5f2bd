import { Reader } from "@judge";
import type { Scenario } from "./scenario.ts";

/** A library, and the books that it ships, in order. */
export interface SignUp {
  readonly library: number;
  readonly books: readonly number[];
}

export type Plan = readonly SignUp[];

/** Reads an answer. Throws a `Rejection` with the line and the rule at its first offence. */
export function parseAnswer(text: string, { libraries, scores }: Scenario): Plan {
  const read = new Reader(text.replace(/^\ufeff/, ""));
  const startLine = (missing: string): void => {
    if (read.atEnd()) read.reject(`the answer ends before ${missing}`);
    while (read.atLineEnd()) read.endLine();
  };
  // The last library so far that holds each book, and the last that ships it.
  const heldBy = new Int32Array(scores.length).fill(-1);
  const shippedBy = heldBy.slice();

  const readBooks = (library: number, count: number): number[] => {
    startLine(`the books of library ${library}`);
    for (const book of libraries[library].books) heldBy[book] = library;
    const miscount =
      `library ${library}'s number of books is given as ${count}, but the line lists`;
    const books: number[] = [];
    while (books.length < count) {
      if (read.atLineEnd()) read.reject(`${miscount} ${books.length}`);
      const book = read.int("a book's number", 0, scores.length - 1);
      if (heldBy[book] !== library) read.reject(`library ${library} does not hold book ${book}`);
      if (shippedBy[book] === library) read.reject(`library ${library} ships book ${book} twice`);
      shippedBy[book] = library;
      books.push(book);
    }
    if (!read.atLineEnd()) read.reject(`${miscount} more`);
    read.endLine();
    return books;
  };

  startLine("the number of sign-ups");
  const total = read.int("the number of sign-ups", 0, libraries.length);
  read.endLine();
  const signedUp = new Set<number>();
  const plan = Array.from({ length: total }, (_, done): SignUp => {
    startLine(`sign-up ${done + 1} of ${total}`);
    const library = read.int("a library's number", 0, libraries.length - 1);
    if (signedUp.has(library)) read.reject(`library ${library} is signed up twice`);
    signedUp.add(library);
    const held = libraries[library].books.length;
    const count = read.int(`the number of books that library ${library} ships`, 1, held);
    read.endLine();
    return { library, books: readBooks(library, count) };
  });
  if (!read.atEnd()) {
    startLine("its last line");
    read.reject(`the number of sign-ups is given as ${total}, but the answer goes on`);
  }
  return plan;
}

export function formatAnswer(plan: Plan): string {
  const blocks = plan.map(({ library, books }) => `${library} ${books.length}\n${books.join(" ")}`);
  return [plan.length, ...blocks].join("\n");
}

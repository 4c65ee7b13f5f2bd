import { capacity, type Library, type Scenario } from "../rules/scenario.ts";

/**
 * A scenario made ready for searching. Its books are renumbered from the best to the worst, each
 * library lists them in that order, and those that can earn nothing are left out.
 */
export interface Catalogue extends Scenario {
  /** Each book's number in the input. */
  readonly originals: Int32Array;
  /** What each library earns if it is the only one. */
  readonly pointsAlone: Int32Array;
  /** The libraries that can earn anything, by falling `pointsAlone` per day of sign-up. */
  readonly ranking: readonly number[];
}

export function catalogueOf(scenario: Scenario): Catalogue {
  const { days } = scenario;
  const isInReach = new Uint8Array(scenario.scores.length);
  for (const { signUpDays, books } of scenario.libraries) {
    if (signUpDays >= days) continue;
    for (const book of books) isInReach[book] = 1;
  }
  const byScore = Array.from({ length: 1001 }, (): number[] => []);
  scenario.scores.forEach((score, book) => isInReach[book] && byScore[score].push(book));
  const originals = Int32Array.from(byScore.slice(1).reverse().flat());
  const scores = originals.map((book) => scenario.scores[book]);
  const renumbered = new Int32Array(isInReach.length).fill(scores.length);
  originals.forEach((original, book) => renumbered[original] = book);

  const libraries = scenario.libraries.map(({ signUpDays, perDay, books }): Library => {
    const sorted = books.map((book) => renumbered[book]).sort();
    const useless = signUpDays < days ? sorted.indexOf(scores.length) : 0;
    return { signUpDays, perDay, books: useless < 0 ? sorted : sorted.slice(0, useless) };
  });
  const pointsAlone = Int32Array.from(libraries, (library) => {
    let points = 0;
    const count = capacity(library, { day: library.signUpDays, days });
    for (let at = 0; at < count; at++) points += scores[library.books[at]];
    return points;
  });
  const rate = (library: number): number => pointsAlone[library] / libraries[library].signUpDays;
  const ranking = [...libraries.keys()].filter(rate).sort((a, b) => rate(b) - rate(a));
  return { days, scores, libraries, originals, pointsAlone, ranking };
}

/** The first libraries of `order`, as far as they have a day left to ship. */
export function inTime(order: readonly number[], { libraries, days }: Catalogue): number[] {
  let day = 0;
  return order.filter((library) => (day += libraries[library].signUpDays) < days);
}

import { allowance, below, slide } from "./chance.ts";
import { type Cover, listAt } from "./cover.ts";

/** As shares of a book's mean score. */
const TEMPERATURES = [0.85, 0.7] as const;

/**
 * Hunts down the last missing books, by focused Metropolis search as it is used on SAT. It picks a
 * missing book and a library that holds it, and trades that for its rival: the chosen library that
 * holds its rarest book.
 */
export function trade(cover: Cover, deadline: number): void {
  const { stakes, daysOf, isChosen, booksOf, holdersOf, copies, soleHolder, missing } = cover;
  const { scores, budget } = cover;
  const meanScore = cover.points / (scores.length - cover.missingCount);
  const holderCounts = scores.map((_, book) => holdersOf.starts[book + 1] - holdersOf.starts[book]);
  const rarestBooks = stakes.map((_, library) =>
    listAt(booksOf, library).reduce(
      (rarest, book) => rarest < 0 || holderCounts[book] < holderCounts[rarest] ? book : rarest,
      -1,
    )
  );

  /** The points of the books that `library` would keep covered if `rival` went. */
  const overlap = (library: number, rival: number): number => {
    let points = 0;
    for (let at = booksOf.starts[library]; at < booksOf.starts[library + 1]; at++) {
      const book = booksOf.items[at];
      if (soleHolder[book] === rival && copies[book] === 1) points += scores[book];
    }
    return points;
  };

  const step = (temperature: number): void => {
    const book = missing[below(cover.missingCount)];
    const first = holdersOf.starts[book];
    const library = holdersOf.items[first + below(holdersOf.starts[book + 1] - first)];
    const over = cover.signUpDays + daysOf[library] - budget;
    if (over <= 0) return cover.toggle(library);
    const rarest = rarestBooks[library];
    const rival = copies[rarest] === 1 ? soleHolder[rarest] : below(isChosen.length);
    if (!isChosen[rival] || daysOf[rival] < over) return;
    const loss = stakes[rival] - stakes[library] - overlap(library, rival);
    if (loss > 0 && loss > allowance(temperature)) return;
    cover.toggle(library);
    cover.toggle(rival);
  };

  // A fresh start from the rarest books, so that rivals are seldom chosen together.
  cover.clear();
  for (const book of [...scores.keys()].sort((a, b) => holderCounts[a] - holderCounts[b])) {
    if (copies[book] > 0) continue;
    const library = listAt(holdersOf, book)
      .reduce((a, b) => stakes[b] * daysOf[a] > stakes[a] * daysOf[b] ? b : a);
    if (cover.signUpDays + daysOf[library] <= budget) cover.toggle(library);
  }
  cover.noteIfBest();

  const begin = performance.now();
  for (let now; cover.missingCount > 0 && (now = performance.now()) < deadline;) {
    const temperature = meanScore * slide(TEMPERATURES, (now - begin) / (deadline - begin));
    for (let left = 20_000; left > 0 && cover.missingCount > 0; left--) {
      step(temperature);
      cover.noteIfBest();
    }
    for (let library = 0; library < stakes.length; library++) {
      if (stakes[library] === 0 && isChosen[library]) cover.toggle(library);
    }
  }
  cover.restoreBest();
}

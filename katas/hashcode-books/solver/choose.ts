import type { Catalogue } from "./catalogue.ts";
import { Cover } from "./cover.ts";
import { fill, pack } from "./pack.ts";
import { trade } from "./trade.ts";

/** Whether nearly any library that is signed up has the time to ship all of its books. */
export function isShippingQuick({ libraries, ranking, days }: Catalogue): boolean {
  const shippingDays = ranking.map((at) => libraries[at].books.length / libraries[at].perDay);
  return shippingDays.every((needed) => needed <= Math.max(1, days / 100));
}

/** Chooses the libraries that hold the most points between them, and puts the slowest first. */
export function choose(catalogue: Catalogue, deadline: number): number[] {
  const { libraries, scores } = catalogue;
  const cover = new Cover(catalogue);
  const price = fill(cover);
  const isNearlyWhole = cover.missingCount > 0 && cover.missingCount < 0.1 * scores.length;
  if (isNearlyWhole) trade(cover, 0.8 * deadline);
  if (cover.missingCount > 0) pack(cover, { price, deadline });
  const daysNeeded = libraries.map(({ books, perDay }, library) =>
    cover.isChosen[library] && books.filter((book) => cover.copies[book] === 1).length / perDay
  );
  return catalogue.ranking.filter((library) => cover.isChosen[library])
    .sort((a, b) => daysNeeded[b] - daysNeeded[a]);
}

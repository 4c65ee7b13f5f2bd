import type { Catalogue } from "./catalogue.ts";

/** The most cells of a knapsack table that are worth filling. */
const MAX_CELLS = 5_000_000;

/** Points that no plan can exceed. */
export function upperBound(catalogue: Catalogue): number {
  const everyBook = catalogue.scores.reduce((sum, score) => sum + score, 0);
  const isSmall = catalogue.ranking.length * catalogue.days <= MAX_CELLS;
  return isSmall ? Math.min(everyBook, ifNeverShort(catalogue)) : everyBook;
}

/**
 * The most points if each library had endless books as good as its best. Any choice of libraries
 * then goes best by Smith's rule, so what is left is a knapsack over the days.
 */
function ifNeverShort({ libraries, scores, days, ranking }: Catalogue): number {
  const jobs = ranking.map((library) => {
    const { signUpDays, perDay, books } = libraries[library];
    return { signUpDays, daily: perDay * scores[books[0]] };
  }).sort((a, b) => b.daily * a.signUpDays - a.daily * b.signUpDays);
  const mostByDay = new Float64Array(days);
  for (const { signUpDays, daily } of jobs) {
    for (let day = days - 1; day >= signUpDays; day--) {
      mostByDay[day] = Math.max(mostByDay[day], mostByDay[day - signUpDays] + daily * (days - day));
    }
  }
  return mostByDay.reduce((most, points) => Math.max(most, points));
}

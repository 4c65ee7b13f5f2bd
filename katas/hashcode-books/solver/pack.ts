import { allowance, slide } from "./chance.ts";
import type { Cover } from "./cover.ts";

/** As shares of what the days of a typical sign-up are worth. */
const TEMPERATURES = [0.1, 0.004] as const;

/**
 * Fills the days with the libraries that add the most points a day, by a threshold that falls.
 * Returns the threshold at which the days ran out: the price of a day.
 */
export function fill(cover: Cover): number {
  const { stakes, daysOf, isChosen, budget } = cover;
  let price = 0;
  let threshold = stakes.reduce((most, stake, at) => Math.max(most, stake / daysOf[at]), 0);
  for (; threshold * budget >= 0.9 && cover.missingCount > 0; threshold *= 0.95) {
    for (let library = 0; library < stakes.length; library++) {
      if (isChosen[library] || stakes[library] < threshold * daysOf[library]) continue;
      if (cover.signUpDays + daysOf[library] <= budget) cover.toggle(library);
      else if (cover.signUpDays > budget / 2) price ||= threshold;
    }
  }
  cover.noteIfBest();
  return price || cover.points / budget;
}

/**
 * Anneals the choice of libraries as a knapsack. The budget is soft: days have a price, which
 * follows the demand, and a spring pulls their total towards the budget.
 */
export function pack(cover: Cover, { price, deadline }: { price: number; deadline: number }): void {
  const { stakes, daysOf, isChosen, budget } = cover;
  const typicalDays = cover.signUpDays / isChosen.reduce((sum, flag) => sum + flag, 0);
  const typicalStake = price * typicalDays;
  const begin = performance.now();
  let live: number[] = [];
  for (let round = 0, now; (now = performance.now()) < deadline; round++) {
    const progress = (now - begin) / (deadline - begin);
    const temperature = typicalStake * slide(TEMPERATURES, progress);
    // The total strays from the budget by about the days of three sign-ups.
    const spring = temperature / (typicalDays * 3) ** 2;
    // Most libraries are plainly in or out, and are looked at only now and then.
    if (round % 32 === 0) {
      live = [...stakes.keys()].filter((library) =>
        (isChosen[library] ? 1 : -1) * (stakes[library] - price * daysOf[library]) <
          8 * temperature + 0.02 * typicalStake
      );
    }
    for (let left = 2000; left > 0 && live.length > 0; left--) {
      const library = live[Math.random() * live.length | 0];
      const sign = isChosen[library] ? -1 : 1;
      const added = sign * daysOf[library];
      const over = cover.signUpDays - budget;
      const loss = added * (price + spring * (2 * over + added)) - sign * stakes[library];
      if (loss > 0 && (loss > 12 * temperature || loss > allowance(temperature))) continue;
      cover.toggle(library);
      cover.noteIfBest();
    }
    price += 0.05 * spring * (cover.signUpDays - budget);
  }
  cover.restoreBest();
}

import type { Allotment } from "./allotment.ts";
import type { Catalogue } from "./catalogue.ts";
import { allowance, below, slide } from "./chance.ts";
import { Forecast } from "./forecast.ts";
import { promising, wander } from "./wander.ts";

/** As shares of what a library earns on average. */
const TEMPERATURES = [0.004, 0.00015] as const;
const MAX_STEPS = 3000;

interface Checked {
  order: readonly number[];
  points: number;
  margins: Int32Array;
}

interface Search {
  allotment: Allotment;
  start: readonly number[];
  bound: number;
  deadline: number;
}

/**
 * Anneals the order of the libraries. Each round wanders for some steps by the forecast, which is
 * thousands of times quicker than an allotment, and an allotment then checks where it got to.
 */
export function reorder(catalogue: Catalogue, search: Search): readonly number[] {
  const { allotment, start, bound, deadline } = search;
  const begin = performance.now();
  const check = (order: readonly number[]): Checked => (
    { order, points: allotment.allot(order), margins: allotment.margins }
  );
  let current = check(start);
  let best = current;
  if (best.points === bound) return start;
  const forecast = new Forecast(catalogue);
  forecast.rebase(current);
  for (const library of catalogue.ranking) forecast.refresh(library);

  let steps = 100;
  for (let now; best.points < bound && (now = performance.now()) < deadline;) {
    const scale = best.points / best.order.length;
    const temperature = scale * slide(TEMPERATURES, (now - begin) / (deadline - begin));
    // The forecast undervalues a library whose books are in one that it would replace. That matters
    // most in a short order, so some rounds start with a library taken out.
    const { length } = current.order;
    const isThinned = length > 1 && Math.random() < Math.min(0.5, 8 / length);
    const base = isThinned ? check(current.order.toSpliced(below(length), 1)) : current;
    if (isThinned) forecast.rebase(base);
    const found = check(wander(base.order, { catalogue, forecast, temperature, steps, deadline }));
    const foreseen = isThinned ? 0 : forecast.estimate(found.order) - forecast.estimate(base.order);
    const isTaken = found.points - current.points >= Math.min(0, foreseen) - allowance(temperature);
    // The rounds are as long as the forecast holds good.
    if (!isThinned) steps = Math.min(MAX_STEPS, isTaken ? steps * 1.1 : steps / 1.1 + 1);
    if (isTaken) current = found;
    if (current.points > best.points) best = current;
    if (isTaken || isThinned) forecast.rebase(current);
    for (let left = 10; left > 0; left--) forecast.refresh(promising(catalogue));
  }
  return best.order;
}

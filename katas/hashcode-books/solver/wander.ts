import { type Catalogue, inTime } from "./catalogue.ts";
import { allowance, below } from "./chance.ts";
import type { Forecast } from "./forecast.ts";

interface Walk {
  catalogue: Catalogue;
  forecast: Forecast;
  temperature: number;
  steps: number;
  deadline: number;
}

/** Where some steps of Metropolis search lead, if the forecast is believed. */
export function wander(start: readonly number[], walk: Walk): readonly number[] {
  const { catalogue, forecast, temperature, steps, deadline } = walk;
  let order = start;
  let points = forecast.estimate(order);
  for (let step = 1; step <= steps && (step % 64 > 0 || performance.now() < deadline); step++) {
    const varied = vary(order, catalogue);
    const least = points - allowance(temperature);
    if (forecast.estimate(varied) < least) continue;
    for (const library of varied) forecast.refresh(library);
    const estimate = forecast.estimate(varied);
    if (estimate >= least) [order, points] = [inTime(varied, catalogue), estimate];
  }
  return order;
}

/** A copy of `order` with a small random change. */
function vary(order: readonly number[], catalogue: Catalogue): number[] {
  const varied = order.slice();
  const place = below(order.length);
  const reach = Math.ceil(Math.random() ** 3 * order.length / 2);
  const near = place + (Math.random() < 0.5 ? reach : -reach);
  const other = near >= 0 && near < order.length ? near : below(order.length);
  const kind = Math.random();
  if (kind < 0.3) [varied[place], varied[other]] = [varied[other], varied[place]];
  else if (kind < 0.5) varied.splice(other, 0, varied.splice(place, 1)[0]);
  else {
    // Up to two libraries make way for one or two others.
    if (Math.random() < 0.75) varied.splice(place, 1);
    if (Math.random() < 0.15) varied.splice(below(varied.length), 1);
    for (let at = other, left = Math.random() < 0.25 ? 2 : 1; left > 0; left--) {
      let newcomer = promising(catalogue);
      for (let tries = 3; tries > 0 && varied.includes(newcomer); tries--) {
        newcomer = promising(catalogue);
      }
      if (!varied.includes(newcomer)) varied.splice(at, 0, newcomer);
      at = Math.random() < 0.5 ? varied.length : below(varied.length);
    }
  }
  return varied;
}

/** A random library, more often one high in the ranking. */
export function promising({ ranking }: Catalogue): number {
  return ranking[Math.random() ** 3 * ranking.length | 0];
}

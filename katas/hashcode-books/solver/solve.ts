import type { Plan } from "../rules/answer.ts";
import type { Scenario } from "../rules/scenario.ts";
import { Allotment } from "./allotment.ts";
import { catalogueOf, inTime } from "./catalogue.ts";
import { choose, isShippingQuick } from "./choose.ts";
import { reorder } from "./reorder.ts";
import { upperBound } from "./upper_bound.ts";

/** The best plan found by `deadline`, a time on the clock of `performance.now()`. */
export function solve(scenario: Scenario, deadline: number): Plan {
  const catalogue = catalogueOf(scenario);
  if (catalogue.ranking.length === 0) return [];
  const allotment = new Allotment(catalogue);
  const order = isShippingQuick(catalogue) ? choose(catalogue, deadline) : reorder(catalogue, {
    allotment,
    start: inTime(catalogue.ranking, catalogue),
    bound: upperBound(catalogue),
    deadline,
  });
  allotment.allot(order);
  return allotment.plan();
}

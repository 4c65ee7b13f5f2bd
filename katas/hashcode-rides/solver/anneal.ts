import type { Plan } from "../rules/answer.ts";
import type { Scenario } from "../rules/scenario.ts";
import type { Neighbours } from "./neighbours.ts";
import type { Slide, Stage } from "./stages.ts";
import { createSweep } from "./sweep.ts";
import { createTimetable } from "./timetable.ts";

/** How many rides are swept between looks at the clock. Very long routes make a sweep slow. */
const BATCH = 250;

interface Annealing {
  start: Plan;
  stages: Stage[];
  feeders: Neighbours;
  twins: Neighbours;
  deadline: number;
}

/** Anneals a plan through the stages, and yields it now and then, and at the end of each. */
export function* anneal(scenario: Scenario, annealing: Annealing): Generator<Plan> {
  const { start, stages, feeders, twins, deadline } = annealing;
  const table = createTimetable(scenario, start);
  const prices = { gap: 0.5, late: 0.5, lateSquared: 0.5, allowance: 0.5 };
  const sweep = createSweep(table, { prices, feeders, twins });
  const batches = Math.ceil(scenario.rides.length / BATCH);
  let begin = performance.now();
  const totalMs = deadline - begin;
  for (const stage of stages) {
    const stageMs = stage.share * totalMs;
    for (let turn = 1, now; (now = performance.now()) < begin + stageMs; turn++) {
      const progress = (now - begin) / stageMs;
      const at = ([from, to]: Slide): number => from * (to / from) ** progress;
      prices.gap = at(stage.gap);
      prices.late = at(stage.late);
      prices.lateSquared = at(stage.lateSquared);
      const temperature = at(stage.temperature);
      // A bonus that is lost in the noise would only tie the rides down.
      const promises = scenario.bonus > temperature / 2;
      const first = turn % batches * BATCH;
      const end = Math.min(first + BATCH, scenario.rides.length);
      sweep({ first, end, temperature, promises, onlyTails: stage.onlyTails ?? false });
      if (turn % (200 * batches) === 0) yield table.plan();
    }
    begin += stageMs;
    yield table.plan();
  }
}

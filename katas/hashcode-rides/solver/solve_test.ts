import assert from "node:assert/strict";
import { Random } from "@judge";
import { generate } from "../generate.ts";
import { formatAnswer, parseAnswer } from "../rules/answer.ts";
import { DEPOT, distance, parseScenario } from "../rules/scenario.ts";
import { auction } from "./auction.ts";
import { chainRides } from "./chain.ts";
import { createMoves } from "./moves.ts";
import { findFeeders } from "./neighbours.ts";
import { createTimetable, NOBODY } from "./timetable.ts";

const scenarioOf = (random, { size, shape = "random" }) =>
  parseScenario(generate({ random, size, shape, group: "secret" }));

Deno.test("no move costs more than its allowance, by a fresh drive of every route", () => {
  const random = new Random(1);
  const scenario = scenarioOf(random, { size: 80 });
  const table = createTimetable(scenario, Array.from({ length: scenario.vehicles }, () => []));
  const prices = { gap: 0.25, late: 0.5, lateSquared: 1 / 64, allowance: 0 };
  const moves = createMoves(table, prices);
  const cost = () =>
    table.plan().reduce((sum, route) => {
      let [place, time, late] = [DEPOT, 0, 0];
      for (const number of route) {
        const { from, to, length, earliestStart, latestFinish } = scenario.rides[number];
        const ready = Math.max(time + distance(place, from), earliestStart);
        const latest = table.points[number] > length ? earliestStart : latestFinish - length;
        sum += prices.gap * distance(place, from) - table.points[number];
        late += Math.max(0, ready - latest);
        [place, time] = [to, Math.min(ready, latest) + length];
      }
      return sum + late * (prices.late + prices.lateSquared * late);
    }, 0);
  const made = new Set();
  for (let turn = 0; turn < 8000; turn++) {
    const [head, ride] = [random.int(0, table.firstEnd - 1), random.int(0, 79)];
    const name = random.pick(Object.keys(moves));
    const isServed = table.vehicleOf[ride] !== NOBODY;
    const isSameVehicle = table.vehicleOf[head] === table.vehicleOf[ride];
    if (table.vehicleOf[head] === NOBODY || isSameVehicle !== (name === "shift")) continue;
    if (name === "exchange" ? head >= 80 : isServed === (name === "serve")) continue;
    prices.allowance = random.int(0, 50);
    const before = cost();
    const isMade = moves[name].length === 1 ? moves[name](ride) : moves[name](head, ride);
    assert.ok(isMade ? cost() - before < prices.allowance : cost() === before, name);
    if (isMade) made.add(name);
  }
  assert.equal(made.size, 7);
});

Deno.test("the auction finds the cheapest assignment, as trying them all does", () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = new Random(seed);
    const costs = Array.from({ length: 6 }, () => [...random.ints(4, -9, 9), 0, 0]);
    const offers = costs.map((row) => ({
      lots: Int16Array.of(0, 1, 2, 3),
      costs: Float32Array.from(row.slice(0, 4)),
    }));
    const least = (free) =>
      free.length &&
      Math.min(...free.map((lot) =>
        costs[free.length - 1][lot] + least(free.filter((other) => other !== lot))
      ));
    const taken = auction({ offers, firstCommon: 4 }, { precision: 0.1, deadline: Infinity });
    assert.equal(new Set(taken).size, 6);
    assert.equal(
      costs.reduce((sum, row, at) => sum + row[taken[at]], 0),
      least([0, 1, 2, 3, 4, 5]),
    );
  }
});

Deno.test("chains are a valid plan that uses every vehicle", () => {
  const scenario = scenarioOf(new Random(2), { size: 300, shape: "parcels" });
  const feeders = findFeeders(scenario.rides, { count: 16, deadline: Infinity });
  const { plan } = chainRides(scenario, { feeders, spacing: 50, deadline: Infinity });
  assert.deepEqual(parseAnswer(formatAnswer(plan), scenario), plan);
  assert.ok(plan.every((route) => route.length > 0));
});

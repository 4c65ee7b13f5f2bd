import assert from "node:assert/strict";
import { Random } from "@judge";
import { generate } from "../generate.ts";
import { formatAnswer } from "../rules/action.ts";
import { parseScenario } from "../rules/scenario.ts";
import { score } from "../score.ts";
import { actionsUpTo } from "./actions.ts";
import { Night } from "./night.ts";
import { startOfNight, stopsUpTo } from "./stop.ts";
import { DARTING, GLIDING, SWEEPING } from "./style.ts";
import { worldOf } from "./world.ts";

// A target in the past keeps the beams at their narrowest, so the clock plays no part.
const budget = { target: -Infinity, deadline: Infinity };

Deno.test("a plan is valid and earns what it claims, also when its ending is replanned", () => {
  let points = 0;
  for (let seed = 0; seed < 90; seed++) {
    const random = new Random(seed);
    const input = generate({ random, size: random.int(1, 60), group: "secret", shape: "random" });
    const world = worldOf(parseScenario(input));
    let from = startOfNight();
    for (let pass = 0; pass < 2 && from.score < world.total; pass++) {
      const strategy = {
        style: random.pick([SWEEPING, DARTING, GLIDING]),
        band: random.pick(world.bands),
        oneWay: random.chance(0.3),
        sureShare: random.float(),
      };
      const plan = new Night(world, { from, strategy, budget }).plan();
      const answer = formatAnswer(actionsUpTo(plan, world.children.gifts));
      assert.equal(score({ input, answer }), plan.score, input);
      points += plan.score;
      from = random.pick(stopsUpTo(plan));
    }
  }
  assert.ok(points > 2000, `only ${points} points were earned`);
});

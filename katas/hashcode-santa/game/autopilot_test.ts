import assert from "node:assert/strict";
import { Random } from "@judge";
import { generate } from "../generate.ts";
import { parseScenario } from "../rules/scenario.ts";
import { score } from "../score.ts";
import { answerOf } from "./answer_file.ts";
import { plotRoute } from "./autopilot.ts";
import { Game } from "./game.ts";

const ORIGIN = { c: 0, r: 0 };

Deno.test("a route ends exactly on its cell, with thrusts that the rules allow", () => {
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const cap = random.pick([1, 2, 4, 20, 100]);
    const within = (most: number) => ({ c: random.int(-most, most), r: random.int(-most, most) });
    const to = within(cap * random.pick([1, 10, 1000]));
    const velocity = within(cap * random.pick([0, 1, 8]));
    const stops = random.chance(0.5);
    const route = plotRoute({ position: ORIGIN, velocity }, { to, cap, stops, maxSeconds: 10_000 });
    assert.ok(route, `round ${round}`);
    const position = { ...ORIGIN };
    for (const { c, r } of route) {
      assert.ok(Number.isInteger(c + r) && (c === 0 || r === 0) && Math.abs(c + r) <= cap);
      position.c += velocity.c += c;
      position.r += velocity.r += r;
    }
    assert.deepEqual(position, to);
    if (stops) assert.deepEqual(velocity, ORIGIN);
  }
});

Deno.test("a short route takes at most two seconds more than an exhaustive search finds", () => {
  const cap = 2;
  const thrusts = [-2, -1, 0, 1, 2].flatMap((by) => [[by, 0], [0, by]]);
  const soonest = new Map<string, number>();
  let states = [[0, 0, 0, 0]];
  for (let seconds = 0; seconds <= 6; seconds++) {
    states = states.filter((state) => !soonest.has(`${state}`) && soonest.set(`${state}`, seconds));
    if (seconds === 6) break;
    states = states.flatMap(([c, r, vc, vr]) =>
      thrusts.map(([ac, ar]) => [c + vc + ac, r + vr + ar, vc + ac, vr + ar])
    );
  }
  const stops = [...soonest].filter(([state]) => state.endsWith(",0,0"));
  assert.ok(stops.length > 300);
  for (const [state, seconds] of stops) {
    const [c, r] = state.split(",").map(Number);
    const course = { to: { c, r }, cap, stops: true, maxSeconds: seconds + 2 };
    const from = { position: ORIGIN, velocity: ORIGIN };
    assert.ok(plotRoute(from, course), state);
    assert.equal(plotRoute(from, { ...course, maxSeconds: seconds - 1 }), undefined);
  }
});

Deno.test("one key makes every landscape playable, with a range of 0 or far-off children too", () => {
  for (const shape of ["corners", "spiral", "villages", "snowflake", "rays"]) {
    const input = generate({ random: new Random(1), size: 200, group: "secret", shape });
    const game = new Game(parseScenario(input));
    for (game.goNext(); game.activity === "autopilot" && game.flight.end < 420; game.goNext()) {
      game.tick(1 / 12);
    }
    assert.ok(game.flight.servedAt.size >= 10, `${shape}: ${game.flight.servedAt.size} gifts`);
    assert.equal(score({ input, answer: answerOf(game.flight) }), game.flight.now.score);
  }
});

import assert from "node:assert/strict";
import { lines, Random } from "@judge";
import { parseScenario } from "../rules/scenario.ts";
import { score } from "../score.ts";
import { answerOf, flightOf } from "./answer_file.ts";
import { Game, STEPPED } from "./game.ts";
import { GAME_COMMANDS, STEERING_KEYS } from "./keys.ts";
import { readLogbook, timelineIn, writeLogbook } from "./logbook.ts";

const EXAMPLE = Deno.readTextFileSync(
  new URL("../fixtures/sample/a_around_the_block.in", import.meta.url),
);

/** Crowded, and with so little room that gifts and carrots compete for it. */
function tightInput(random: Random) {
  const count = random.int(1, 3);
  const weights = random.distinctInts(count, 1, 30).sort((a, b) => a - b);
  const caps = random.distinctInts(count, 1, 4).sort((a, b) => b - a);
  const gifts = random.distinctInts(40, 0, 168).filter((cell) => cell !== 84).map((cell) => [
    `Child${cell}`,
    ...random.ints(2, 1, 6),
    cell % 13 - 6,
    Math.floor(cell / 13) - 6,
  ]);
  const bands = weights.map((weight, band) => [weight, caps[band]]);
  return lines([random.int(1, 70), random.int(0, 3), count, gifts.length], bands, gifts);
}

function pressAnyKey(game: Game, random: Random) {
  const { scenario, end } = game.flight;
  const direction = random.pick([...STEERING_KEYS.values()]);
  const command = () => random.pick(Object.values(GAME_COMMANDS))(game);
  random.pick([
    command,
    command,
    () => game.goNext(),
    () => game.press(direction),
    () => game.press(direction),
    () => game.release(direction),
    () => game.seek(random.int(end - 5, end + 1)),
    () => game.aimAt(random.pick(scenario.gifts)),
    () => game.pace = random.pick([STEPPED, 8]),
    () =>
      game.adjust({
        thrust: random.int(1, scenario.bands[0].maxAcceleration),
        minWorth: random.pick([0, 0, 1]),
        stopsOnArrival: random.chance(0.5),
      }),
  ])();
  game.tick(random.pick([0, 0.1, 0.5]));
}

Deno.test("after any keys, the answer is valid and the judge gives the score on screen", () => {
  const seen = { scoring: 0, reloaded: 0, withdrawn: 0, starved: 0, rewound: 0, finished: 0 };
  for (let seed = 1; seed <= 120; seed++) {
    const random = new Random(seed);
    const input = tightInput(random);
    const game = new Game(parseScenario(input));
    for (let key = 0; key < 70; key++) {
      pressAnyKey(game, random);
      const { now, end, timeLeft } = game.flight;
      const answer = answerOf(game.flight);
      assert.equal(score({ input, answer }), now.score, `seed ${seed}, key ${key}`);
      seen.scoring += Number(now.score > 0);
      seen.reloaded += Number(now.trip.start > 5);
      seen.withdrawn += Number(now.withdrawn !== undefined);
      seen.starved += Number(game.notice.startsWith("Out of carrots"));
      seen.rewound += Number(now.time < end);
      seen.finished += Number(timeLeft === 0);
    }
    const restored = readLogbook(game.flight.scenario, writeLogbook(game.flight))!;
    for (const time of [game.flight.now.time, game.flight.end]) {
      for (const flight of [restored, game.flight]) flight.seek(time);
      assert.equal(answerOf(restored), answerOf(game.flight), `seed ${seed}`);
    }
  }
  for (const [what, times] of Object.entries(seen)) assert.ok(times >= 50, `${what}: ${times}`);
});

Deno.test("steering alone flies the statement's example", () => {
  const game = new Game(parseScenario(EXAMPLE));
  game.press("AccRight");
  game.coastOrPause();
  game.coastOrPause();
  assert.equal(
    answerOf(game.flight),
    lines(8, "LoadCarrots 1", "AccRight 4", "LoadGift Ada", "LoadGift Bo") +
      lines("Float 1", "DeliverGift Ada", "Float 2", "DeliverGift Bo"),
  );
});

Deno.test("a carrot takes the place of the cheapest gift, and rewinding brings that back", () => {
  const input = lines([20, 0, 1, 2], [10, 1], ["Low", 2, 4, 3, 0], ["High", 7, 5, 5, 0]);
  const game = new Game(parseScenario(input));
  game.press("AccRight");
  game.press("AccRight");
  game.coastOrPause();
  assert.deepEqual([game.flight.now.score, game.pilot.room], [9, 0]);
  game.press("AccLeft");
  assert.deepEqual([game.flight.now.score, game.pilot.room], [7, 3]);
  game.seek(3);
  assert.equal(score({ input, answer: answerOf(game.flight) }), 9);
});

Deno.test("in real time a tap counts once, and two held keys take turns", () => {
  const game = new Game(parseScenario(EXAMPLE));
  game.pace = 2;
  game.press("AccUp");
  game.release("AccUp");
  game.tick(0.9);
  assert.deepEqual([game.flight.now.time, game.flight.now.velocity], [2, { c: 0, r: 4 }]);
  game.press("AccUp");
  game.press("AccRight");
  game.tick(0.5);
  game.tick(1);
  assert.deepEqual(game.flight.moments.slice(4).map(({ thrust }) => thrust.c).sort(), [0, 4]);
});

Deno.test("a take-over offers the timeline that it cuts, and can be undone", () => {
  const game = new Game(parseScenario(EXAMPLE));
  const discarded: number[] = [];
  game.onDiscard = (flight) => discarded.push(flight.moments.at(-1)!.score);
  game.press("AccRight");
  game.coastOrPause();
  game.coastOrPause();
  game.seek(1);
  game.press("AccUp");
  assert.deepEqual([discarded, game.flight.end], [[8], 2]);
  game.undo();
  game.seek(Infinity);
  assert.equal(game.flight.now.score, 8);
});

Deno.test("after any keys, every timeline of one's own is still there or was handed over", () => {
  let losses = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const random = new Random(seed);
    const game = new Game(parseScenario(tightInput(random)));
    const timeline = () => timelineIn(writeLogbook(game.ownFlight));
    const kept: string[] = [];
    game.onDiscard = (flight) => kept.push(timelineIn(writeLogbook(flight)));
    for (let key = 0; key < 70; key++) {
      const [before, flown] = [timeline(), game.ownFlight.end];
      if (random.chance(0.1)) game.watch(flightOf(game.flight.scenario, "1\nFloat 1\n"));
      else pressAnyKey(game, random);
      if (flown === 0 || timeline().startsWith(before)) continue;
      assert.equal(kept.at(-1), before, `seed ${seed}, key ${key}`);
      losses++;
    }
  }
  assert.ok(losses >= 100, `only ${losses} timelines were replaced`);
});

Deno.test("Space pauses and resumes a replay of one's own flight, and coasts after it", () => {
  const game = new Game(parseScenario(EXAMPLE));
  game.press("AccRight");
  game.coastOrPause();
  game.coastOrPause();
  game.replayOrPause();
  const states = [1, 2].map(() => (game.coastOrPause(), [game.activity, game.flight.end]));
  assert.deepEqual(states, [["paused", 3], ["replay", 3]]);
  game.tick(1);
  game.coastOrPause();
  assert.equal(game.flight.end, 4);
});

Deno.test("a damaged logbook is not flown", () => {
  const scenario = parseScenario(EXAMPLE);
  const after = (moment: string) => readLogbook(scenario, `{"time":1,"moments":[[0,0],${moment}]}`);
  assert.equal(after("[4,0,0]")?.now.score, 3);
  for (
    const moment of ["[5,0]", "[1,1]", "[0.5,0]", '["4",0]', "[4,0,1]", "[4,0,9]", "null", "["]
  ) {
    assert.equal(after(moment), undefined, moment);
  }
});

import assert from "node:assert/strict";
import { lines, Random } from "@judge";
import { parseScenario } from "../rules/scenario.ts";
import { Game } from "./game.ts";
import { adviceFor } from "./words.ts";

/** Flies over a child, with this much left of the load. A heavier gift waits elsewhere. */
function spentWith(room: number) {
  const input = lines([60, 0, 1, 2], [6 + room, 1], ["Ada", 3, 5, 3, 0], ["Bo", 1, 50, 0, 9]);
  const game = new Game(parseScenario(input));
  game.press("AccRight");
  game.press("AccRight");
  assert.equal(game.pilot.room, room);
  return game;
}

Deno.test("the advice calls the sack empty only when it is", () => {
  assert.match(adviceFor(spentWith(0)), /^The sack is empty\./);
  assert.equal(
    adviceFor(spentWith(20)),
    "No gift fits in the last 20 kg. Press H to fly home and reload.",
  );
});

Deno.test("the advice warns exactly when flying home costs a gift", () => {
  const random = new Random(4);
  const outcomes = new Set();
  for (let round = 0; round < 60; round++) {
    const game = spentWith(random.int(0, 12));
    for (let second = random.int(0, 4); second > 0; second--) game.coastOrPause();
    const before = adviceFor(game);
    game.goHome();
    const onTheWay = adviceFor(game);
    game.tick(60);
    const hasLost = game.flight.now.score < 3;
    for (const advice of [before, onTheWay]) {
      assert.equal(advice.includes("Carrots will cost a gift"), hasLost, advice);
    }
    outcomes.add(hasLost);
  }
  assert.equal(outcomes.size, 2);
});

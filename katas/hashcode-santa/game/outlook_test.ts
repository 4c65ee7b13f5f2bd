import assert from "node:assert/strict";
import { parseScenario } from "../rules/scenario.ts";
import { Camera } from "./camera.ts";
import { Game } from "./game.ts";
import { lead, outlookOf } from "./outlook.ts";

const SAMPLE = new URL("../fixtures/sample/a_around_the_block.in", import.meta.url);

Deno.test("a following camera leaves room ahead of the sleigh", () => {
  const game = new Game(parseScenario(Deno.readTextFileSync(SAMPLE)));
  for (let press = 0; press < 4; press++) game.press("AccLeft");
  // Thrusts of 4 lead to -40 at a speed of 16: three more seconds are 48 cells, and braking is 24.
  const outlook = outlookOf(game);
  assert.deepEqual(outlook.map(({ c }) => c), [-88, -40]);
  const camera = Object.assign(new Camera(), { width: 900, height: 600, scale: 20 });
  const sleigh = game.flight.now.position;
  lead(camera, { sleigh, outlook });
  assert.ok(camera.shows(camera.pixelOf(sleigh)) && camera.x(sleigh.c) > 450);
  assert.ok(camera.shows(camera.pixelOf({ c: -64, r: 0 })));
});

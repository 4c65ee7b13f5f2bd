import assert from "node:assert/strict";
import { Random, Rejection } from "@judge";
import { generate } from "../generate.ts";
import { type Acceleration, type Action, DIRECTIONS, formatAnswer } from "../rules/action.ts";
import { maxAcceleration, parseScenario, type Scenario } from "../rules/scenario.ts";
import { Sleigh } from "../rules/sleigh.ts";
import { score } from "../score.ts";
import { answerOf, flightOf } from "./answer_file.ts";
import { textOf } from "./files.ts";
import { Game } from "./game.ts";

const sample = (extension: string) =>
  Deno.readTextFileSync(
    new URL(`../fixtures/sample/a_around_the_block.${extension}`, import.meta.url),
  );

/** Whatever the rules allow, in any order: spare cargo, thrusts of 0, loading after a thrust. */
function wander(scenario: Scenario, random: Random) {
  const sleigh = new Sleigh(scenario);
  const actions: Action[] = [];
  for (let tries = 0; tries < 150; tries++) {
    const near = [...sleigh.aboard].find((gift) => sleigh.reaches(gift));
    const cap = Math.min(2, maxAcceleration(scenario, sleigh.weight));
    const action = random.pick<Action>([
      { kind: "Float", amount: random.int(1, 2) },
      { kind: "LoadCarrots", amount: random.int(1, 3) },
      { kind: "LoadGift", name: random.pick(scenario.gifts).name },
      { kind: "LoadGift", name: random.pick(scenario.gifts).name },
      { kind: "DeliverGift", name: near?.name ?? "" },
      { kind: random.pick(Object.keys(DIRECTIONS) as Acceleration[]), amount: random.int(0, cap) },
    ]);
    try {
      sleigh.apply(action);
      actions.push(action);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
    }
  }
  return { sleigh, answer: formatAnswer(actions) };
}

Deno.test("any valid answer replays to its own end, and can be taken over at any time", () => {
  let scoring = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const random = new Random(seed);
    const input = generate({ random, size: 12, group: "secret", shape: "random" })
      .replace(/^(\d+) \d+/, `$1 ${random.int(1, 4)}`);
    const scenario = parseScenario(input);
    const { sleigh, answer } = wander(scenario, random);
    const flight = flightOf(scenario, answer);
    const { time, position } = flight.now;
    assert.deepEqual([time, position, flight.now.score], [
      sleigh.time,
      sleigh.position,
      sleigh.score,
    ]);
    assert.equal(score({ input, answer: answerOf(flight) }), sleigh.score, `seed ${seed}`);
    scoring += Number(sleigh.score > 0);

    const game = new Game(scenario, flight);
    game.seek(random.int(0, time));
    for (let hop = 0; hop < 3; hop++) {
      game.goNext();
      game.tick(1);
    }
    assert.equal(score({ input, answer: answerOf(flight) }), flight.now.score, `seed ${seed}`);
  }
  assert.ok(scoring >= 40, `only ${scoring} answers scored`);
});

Deno.test("an invalid answer is refused at its line", () => {
  const answer = sample("out").replace("AccRight 4", "AccRight 5");
  assert.throws(() => flightOf(parseScenario(sample("in")), answer), {
    name: "Rejection",
    line: 5,
  });
});

Deno.test("an answer opens with CRLF, a byte order mark, or in UTF-16", async () => {
  const text = "\ufeff" + sample("out").replaceAll("\n", "\r\n");
  const units = [...text].map((letter) => letter.charCodeAt(0));
  const [little, big] = [[0, 8], [8, 0]].map((shifts) =>
    Uint8Array.from(units.flatMap((unit) => shifts.map((by) => unit >> by)))
  );
  for (const content of [text, little, big]) {
    const answer = await textOf(new Blob([content]));
    assert.equal(flightOf(parseScenario(sample("in")), answer).now.score, 8);
  }
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Random } from "@judge";
import { generate } from "./generate.ts";
import { score } from "./score.ts";
import { validate } from "./validate.ts";

const sample = (extension) =>
  readFileSync(new URL(`fixtures/sample/a_two_roads_in.${extension}`, import.meta.url), "utf8");
const input = sample("in");

/** The statement, second by second, with real queues. `cycles` are lists of [name, seconds]. */
function naiveScore(input, cycles) {
  const rows = input.trim().split("\n").map((row) => row.split(" "));
  const [duration, , streetCount, , bonus] = rows[0].map(Number);
  const streets = new Map(
    rows.slice(1, 1 + streetCount).map(([, , name, length]) => [name, { length, queue: [] }]),
  );
  const cars = rows.slice(1 + streetCount).map((row) => ({ route: row.slice(1), due: 0 }));
  const lights = cycles.map((turns) => turns.flatMap(([name, green]) => Array(green).fill(name)));
  let points = 0;
  for (let time = 0; time <= duration; time++) {
    for (const car of cars.filter(({ due }) => due === time)) {
      if (car.route.length === 1) points += bonus + duration - time;
      else streets.get(car.route.shift()).queue.push(car);
    }
    for (const seconds of lights) {
      const car = streets.get(seconds[time % seconds.length]).queue.shift();
      if (car) car.due = time + Number(streets.get(car.route[0]).length);
    }
  }
  return points;
}

Deno.test("the example earns what the statement works out, however its lines end", () => {
  assert.equal(score({ input, answer: sample("out") }), 43);
  assert.equal(score({ input, answer: sample("out").replaceAll("\n", " \r\n") + "\n\n" }), 43);
  assert.equal(score({ input, answer: "0" }), 0);
});

Deno.test("a car that is done at the deadline earns the bonus, and a second later nothing", () => {
  const answer = "1\n1\n1\nout 1\n";
  const twoCars = "3 2 2 2 1000\n0 1 out 1\n1 0 back 3\n2 out back\n2 out back\n";
  assert.equal(score({ input: twoCars, answer }), 1000);
});

Deno.test("random schedules in random cities score as a second-by-second simulation does", () => {
  let scoring = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const random = new Random(seed);
    const input = generate({ random, size: random.int(1, 30), group: "secret", shape: "random" });
    validate({ input, group: "secret" });
    const rows = input.split("\n").map((row) => row.split(" "));
    const lit = rows.slice(1, 1 + Number(rows[0][2])).filter(() => random.chance(0.9));
    const longest = Math.min(3, Number(rows[0][0]));
    const cycles = [...Map.groupBy(lit, ([, to]) => to)]
      .map(([at, streets]) => [at, streets.map(([, , name]) => [name, random.int(1, longest)])]);
    const blocks = cycles
      .flatMap(([at, turns]) => [at, turns.length, ...turns.map((turn) => turn.join(" "))]);
    const expected = naiveScore(input, cycles.map(([, turns]) => turns));
    assert.equal(score({ input, answer: [cycles.length, ...blocks].join("\n") }), expected);
    if (expected > 0) scoring++;
  }
  assert.ok(scoring > 250);
});

Deno.test("an invalid answer is refused with its line and its rule", () => {
  const offences = [
    ["", 1, /number of schedules is missing/],
    ["5", 1, /from 0 to 4, not 5/],
    ["2|3|1|high-street 1|", 5, /promises 2 schedules, but the answer has 1/],
    ["0||3", 3, /goes on/],
    ["1|4", 2, /from 0 to 3, not 4/],
    ["1|3 1", 2, /should end before 1/],
    ["1|3|0", 3, /streets for intersection 3 must be from 1/],
    ["2|3|1|high-street 1|3", 5, /intersection 3 has two schedules/],
    ["1|3|1|High-street 1", 4, /no street is called High-street/],
    ["2|3|2|high-street 1|2", 5, /street 2 of 2 for intersection 3 belongs here/],
    ["1|2|1|high-street 1", 4, /ends at intersection 3, not 2/],
    ["1|2|2|mill-lane 1|mill-lane 1", 5, /listed twice/],
    ["1|2|1|mill-lane 0", 4, /from 1 to 9, not 0/],
    ["1|2|1|mill-lane 10", 4, /from 1 to 9, not 10/],
    ["1|2|1|mill-lane 1.5", 4, /must be an integer/],
  ];
  for (const [text, line, message] of offences) {
    const answer = text.replaceAll("|", "\n");
    assert.throws(() => score({ input, answer }), { name: "Rejection", line, message }, text);
  }
});

Deno.test("the validator holds a city to each rule of the statement", () => {
  const faults = [
    ["9 4 5", "9 5 5", /no street leads from intersection 4/],
    ["0 2 mill", "1 2 mill", /two streets lead from 1 to 2/],
    ["0 2 mill", "2 2 mill", /ends where it starts/],
    ["north-way", "North", /a to z/],
    ["north-way", "south-way", /two streets are called/],
    ["2 mill-lane high-street", "2 mill-lane north-way", /does not start where/],
    ["4 high-street", "5 mill-lane high-street", /crosses an intersection twice/],
  ];
  for (const [right, wrong, message] of faults) {
    const faulty = input.replaceAll(right, wrong);
    assert.throws(() => validate({ input: faulty, group: "secret" }), { message });
  }
});

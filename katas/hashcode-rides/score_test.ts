import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Random, Rejection } from "@judge";
import { generate } from "./generate.ts";
import { formatAnswer } from "./rules/answer.ts";
import { score } from "./score.ts";

const input = readFileSync(new URL("fixtures/sample/a_first_fares.in", import.meta.url), "utf8");

/** Moves each vehicle one block a step, until the day is over. */
function simulate(input: string, plan: number[][]) {
  const [[, , , , bonus, steps], ...rides] = input.trim().split("\n")
    .map((line) => line.split(" ").map(Number));
  let points = 0;
  for (const route of plan) {
    const queue = route.map((ride) => rides[ride]);
    let [row, column, boarded] = [0, 0, -1];
    for (let step = 0; step <= steps && queue.length > 0;) {
      const [a, b, x, y, s, f] = queue[0];
      const [goalRow, goalColumn] = boarded < 0 ? [a, b] : [x, y];
      if (row !== goalRow) [row, step] = [row + Math.sign(goalRow - row), step + 1];
      else if (column !== goalColumn) {
        [column, step] = [column + Math.sign(goalColumn - column), step + 1];
      } else if (boarded < 0 && step < s) step++;
      else if (boarded < 0) boarded = step;
      else {
        if (step <= f) points += step - boarded + (boarded === s ? bonus : 0);
        boarded = -1;
        queue.shift();
      }
    }
  }
  return points;
}

Deno.test("the round's own example scores 10", () => {
  const input = "3 4 2 3 2 10\n0 0 1 3 2 9\n1 2 1 0 0 9\n2 0 2 2 0 9\n";
  assert.equal(score({ input, answer: "1 0\n2 2 1\n" }), 10);
});

Deno.test("a ride earns its length by its latest finish, and the bonus on the dot", () => {
  for (
    const [answer, points] of [
      ["0\n0", 0],
      ["2 0 1\n1 2", 17],
      ["2 0 1\n2 2 3", 26],
      // Ride 3 would end at step 16, one too late.
      ["3 0 1 3\n0", 12],
      // Ride 0 is late, and is driven all the same, so ride 1 is late too.
      ["3 2 0 1\n0", 5],
    ] as const
  ) assert.equal(score({ input, answer }), points, answer);
});

Deno.test("random plans score as a step-by-step simulation does", () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(seed);
    const size = random.int(1, 40);
    const input = generate({ random, size, group: "secret", shape: "random" });
    const plan = Array.from({ length: Number(input.split(" ")[2]) }, (): number[] => []);
    const starts = input.split("\n").slice(1).map((line) => Number(line.split(" ")[4]));
    const rides = random.distinctInts(random.int(0, size), 0, size - 1);
    if (seed % 3 > 0) rides.sort((a, b) => starts[a] - starts[b]);
    for (const ride of rides) random.pick(plan).push(ride);
    assert.equal(score({ input, answer: formatAnswer(plan) }), simulate(input, plan), `${seed}`);
  }
});

Deno.test("an answer is read as editors save it", () => {
  for (const answer of ["\ufeff2 0 1\r\n1 2\r\n\r\n", "\n 2\t0  1 \n \n1 2"]) {
    assert.equal(score({ input: "\ufeff" + input.replaceAll("\n", "\r\n"), answer }), 17);
  }
});

Deno.test("an offence gives its line and its rule", () => {
  for (
    const [answer, line, message] of [
      ["", 1, /ends before vehicle 0/],
      ["1 0\n", 2, /ends before vehicle 1/],
      ["0\n0\n\n0\n", 4, /more lines than there are vehicles \(2\)/],
      ["2 0\n1 2", 1, /as 2, but lists 1/],
      ["0\n1 2 3", 2, /vehicle 1's number of rides as 1, but lists more/],
      ["5 0 1 2 3 0\n0", 1, /must be from 0 to 4, not 5/],
      ["1 4\n0", 1, /a ride's number must be from 0 to 3, not 4/],
      ["1 1.0\n0", 1, /must be an integer, not 1.0/],
      ["2 1 1\n0", 1, /ride 1 was already given to vehicle 0/],
      ["1 3\r\n\r\n1 3", 3, /ride 3 was already given to vehicle 0/],
    ] as const
  ) assert.throws(() => score({ input, answer }), { name: Rejection.name, line, message }, answer);
});

Deno.test("a malformed scenario is not blamed on the answer", () => {
  for (
    const [from, to, message] of [
      ["0 1 3 1", "3 1 3 1", /line 2: a ride must not end where it starts/],
      ["6 10", "6 8", /line 3: a ride of 3 steps does not fit from 6 to 8/],
      ["4 5 0", "5 5 0", /line 5: a ride's row must be from 0 to 4/],
      ["9 15", "9 17", /line 5: a ride's latest finish must be from 0 to 16/],
      ["2 4 3", "2 3 3", /line 5: the text should end/],
    ] as const
  ) {
    const scoring = () => score({ input: input.replace(from, to), answer: "0\n0" });
    assert.throws(scoring, { name: "Error", message });
  }
});

import assert from "node:assert/strict";
import { Random, Rejection } from "@judge";
import { readBalls } from "./balls.ts";
import { solution as brute } from "./brute.ts";
import { generate } from "./generate.ts";
import { solution } from "./solution.ts";
import { validate } from "./validate.ts";
import { view } from "./view.ts";

const MAXIMUM = "red black ".repeat(15) + "yellow green brown blue pink black";
const answer = (input: string) => solution(readBalls(input)).join(" ");

Deno.test("snooker: worked values", () => {
  assert.equal(answer("red blue pink red"), "1 6 foul");
  assert.match(answer(MAXIMUM), /^1 8 9 16 .* 113 120 122 125 129 134 140 147$/);
  assert.match(answer(MAXIMUM + " black"), / 140 147 foul$/);
});

Deno.test("snooker: the reference agrees with brute force on random breaks", () => {
  const random = new Random(1);
  for (let round = 0; round < 1000; round++) {
    const input = generate({ random, size: 1 + round % 100, group: "secret", shape: "random" });
    assert.deepEqual(solution(readBalls(input)), brute(readBalls(input)), input);
  }
});

Deno.test("snooker: the validator refuses what the statement rules out", () => {
  for (const input of ["", "Red", "red white", "red\nblack", "red ".repeat(101)]) {
    assert.throws(() => validate({ input, group: "secret" }), Rejection, input);
  }
});

Deno.test("snooker: a picture shows every ball, and a wrong answer as text", () => {
  const picture = view({ input: "red blue pink red", answer: "1 <b>" });
  assert.equal(picture.match(/<circle/g)?.length, 4);
  assert.match(picture, /A break of 6, then a foul/);
  assert.match(picture, />&lt;b&gt;</);
});

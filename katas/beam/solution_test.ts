import assert from "node:assert/strict";
import { Random, Rejection } from "@judge";
import { solution as brute } from "./brute.ts";
import { generate } from "./generate.ts";
import { directionTo, foldedPath, isHit, mirrorImages } from "./geometry.ts";
import { readRoom } from "./room.ts";
import { solution } from "./solution.ts";
import { validate } from "./validate.ts";
import { view } from "./view.ts";

function answer(input: string, solve = solution) {
  const { width, height, you, guard, distance } = readRoom(input, "hard");
  return solve([width, height], [you.x, you.y], [guard.x, guard.y], distance);
}

Deno.test("beam: worked values", () => {
  assert.equal(answer("3 2 1 1 2 1 4"), 7);
  assert.equal(answer("20 20 8 8 11 12 5"), 1);
  assert.equal(answer("20 20 8 8 11 12 4"), 0);
  assert.equal(answer("3 4 1 1 2 2 500"), 54239);
  assert.equal(answer("3 2 1 1 2 1 100000"), 3978873953);
});

Deno.test("beam: the reference and the mirror images agree with tracing every beam", () => {
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const input = generate({ random, size: 1 + round % 50, group: "secret", shape: "random" });
    const traced = answer(input, brute);
    assert.equal(answer(input), traced, input);
    assert.equal(mirrorImages(readRoom(input, "secret")).filter(isHit).length, traced, input);
  }
});

Deno.test("beam: generated inputs are legal, and a tight room is legal only in hard", () => {
  const random = new Random(2);
  for (const [group, largest] of [["secret", 10_000], ["hard", 1_000_000]] as const) {
    for (const size of [1, largest, ...random.ints(100, 1, largest)]) {
      for (const shape of ["random", "worst"]) {
        validate({ input: generate({ random, size, group, shape }), group });
      }
    }
  }
  validate({ input: "80 50 1 1 2 1 10000", group: "secret" });
  assert.throws(() => validate({ input: "80 49 1 1 2 1 10000", group: "secret" }), Rejection);
  assert.throws(() => validate({ input: "3 2 1 1 1 1 4", group: "hard" }), Rejection);
});

Deno.test("beam: the shots are those that the statement describes", () => {
  const small = readRoom("3 2 1 1 2 1 4", "sample");
  const directions = mirrorImages(small).filter(isHit).map((image) => directionTo(small, image));
  assert.deepEqual(
    new Set(directions.map(({ x, y }) => `${x},${y}`)),
    new Set(["1,0", "1,2", "1,-2", "3,2", "3,-2", "-3,2", "-3,-2"]),
  );
  const offTheTopWall = [small.you, { x: 1.5, y: 2 }, small.guard];
  assert.deepEqual(foldedPath(small, { x: 2, y: 3 }), offTheTopWall);

  const large = readRoom("300 275 150 150 185 100 500", "sample");
  const bounces = mirrorImages(large).filter(isHit).map((at) => foldedPath(large, at).length - 2);
  assert.deepEqual(bounces.sort(), [0, 1, 1, 1, 1, 2, 2, 2, 2]);
});

Deno.test("beam: a picture stays small, and shows a wrong answer as text", () => {
  for (const input of ["3 2 1 1 2 1 10000", "2 1250 1 1 1 1249 10000", "10 10 1 1 9 9 2"]) {
    const picture = view({ input, answer: "<b>" });
    assert.ok(picture.length < 100_000, input);
    assert.match(picture, /The answer says &lt;b&gt;/);
    assert.doesNotMatch(picture, /NaN|Infinity/);
  }
});

import assert from "node:assert/strict";
import { Random } from "@judge";
import { solution as brute } from "../brute.ts";
import { foldedPath } from "../geometry.ts";
import { readRoom } from "../room.ts";
import { inputOf, survey, withPersonAt } from "./survey.ts";
import { storyOf } from "./words.ts";

Deno.test("after any drags the hits are brute force's, and each beam ends on whom it names", () => {
  const random = new Random(1);
  let [counted, selfHits] = [0, 0];
  for (let round = 0; round < 200; round++) {
    const [width, height] = [random.int(3, 9), random.int(2, 9)];
    let room = readRoom(`${width} ${height} 1 1 2 1 ${random.int(2, 25)}`, "hard");
    for (const person of ["you", "guard", "you"] as const) {
      room = withPersonAt(room, {
        person,
        to: { x: 12 * random.float() - 1, y: 12 * random.float() - 1 },
      });
    }
    assert.deepEqual(readRoom(inputOf(room), "hard"), room);
    const { you, guard, distance } = room;
    const { shots, isWhole } = survey(room);
    for (const { stop, outcome } of shots) {
      assert.deepEqual(foldedPath(room, stop).at(-1), outcome === "self" ? you : guard);
      selfHits += Number(outcome === "self");
    }
    if (!isWhole) continue;
    counted++;
    assert.equal(
      shots.filter(({ outcome }) => outcome === "hit").length,
      brute([width, height], [you.x, you.y], [guard.x, guard.y], distance),
    );
  }
  assert.ok(counted > 150 && selfHits > 50);
});

Deno.test("the statement's shot that hits you first is told as such", () => {
  const { room, shots } = survey(readRoom("3 2 1 1 2 1 4", "hard"));
  assert.equal(
    storyOf(room, shots.find(({ outcome }) => outcome === "self")),
    "Firing along (-1, 0) hits you first, after 1 bounce and a distance of 2. It does not count.",
  );
});

Deno.test("the longest range draws a bounded number of images", () => {
  for (const size of ["3 2", "8 2", "1250 2", "1250 1250"]) {
    const { images, isWhole } = survey(readRoom(`${size} 1 1 2 1 1000000`, "hard"));
    assert.ok(!isWhole && images.length < 3000, `${size}: ${images.length}`);
  }
});

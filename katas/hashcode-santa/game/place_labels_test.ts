import assert from "node:assert/strict";
import { Random } from "@judge";
import { placeLabels } from "./place_labels.ts";

const SIZE = { width: 70, height: 30 };
const VIEW = { width: 300, height: 260 };
const place = (dots) =>
  placeLabels(dots.map((dot) => ({ dot, ...SIZE })), { view: VIEW, radius: 4, taken: [] });

Deno.test("children who huddle at the map's edge all get a label", () => {
  const labels = place([{ x: 168, y: 20 }, { x: 161, y: 27 }, { x: 128, y: 27 }]);
  assert.equal(labels.filter(Boolean).length, 3);
});

Deno.test("a label is whole, and covers no child and no other label", () => {
  const random = new Random(2);
  for (let round = 0; round < 200; round++) {
    const dots = Array.from(
      { length: 12 },
      () => ({ x: random.int(0, 300), y: random.int(0, 260) }),
    );
    const labels = place(dots).filter(Boolean);
    assert.ok(labels.length >= 6);
    for (const label of labels) {
      const { x, y } = label;
      assert.ok(x >= 35 && x <= 265 && y >= 15 && y <= 245);
      assert.ok(dots.every((dot) => Math.abs(dot.x - x) > 35 || Math.abs(dot.y - y) > 15));
      const near = labels.filter((other) =>
        Math.abs(other.x - x) < 70 && Math.abs(other.y - y) < 30
      );
      assert.deepEqual(near, [label]);
    }
  }
});

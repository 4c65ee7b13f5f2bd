/** The arithmetic behind the roadmap's map and the calendar. */
import assert from "node:assert/strict";
import { Random } from "../judge/mod.ts";
import { byDay, streaksOf } from "../judge/web/client/progress/days.ts";
import { lanesOf, layOut } from "../judge/web/client/roadmap/layout.ts";

const WIDTH = 100;

Deno.test("on any map, links lead down, and no topic meets another or a link", () => {
  const random = new Random(1);
  for (let round = 0; round < 100; round++) {
    const count = random.int(0, 20);
    // Some name themselves, a later topic, or one that is not on the map.
    const topics = Array.from({ length: count }, (_, id) => ({
      id: String(id),
      buildsOn: Array.from({ length: random.int(0, 3) }, () => String(random.int(0, count))),
    }));
    const wanted = topics.flatMap(({ id, buildsOn }) =>
      [...new Set(buildsOn)].filter((other) => +other < +id).map((other) => [+other, +id])
    );
    const mostInRow = random.int(2, 4);
    const room = random.int(200, 1200);
    const { width, rows, places, links } = layOut(topics, { topicWidth: WIDTH, mostInRow, room });
    // Four topics, and a link from each of the others, need less than this.
    if (room > 800) assert.ok(width <= room);
    assert.deepEqual(links.map(({ from, to }) => [+from, +to]).sort(), wanted.toSorted());
    const boxes = [...places.values()];
    const crossings = links.flatMap(({ through }) => through.slice(1, -1));
    assert.equal(boxes.length, count);
    for (const box of boxes) {
      assert.ok(box.row < rows && box.x - WIDTH / 2 > -1e-6 && box.x + WIDTH / 2 < width + 1e-6);
      const beside = boxes.filter((other) => other !== box && other.row === box.row);
      assert.ok(beside.length < mostInRow);
      assert.ok(beside.every(({ x }) => Math.abs(x - box.x) > WIDTH));
      assert.ok(
        crossings.every(({ row, x }) => row !== box.row || Math.abs(x - box.x) > WIDTH / 2),
      );
    }
    for (const { from, to, through } of links) {
      assert.ok(through[0] === places.get(from) && through.at(-1) === places.get(to));
      assert.ok(through.every(({ row }, at) => row === through[0].row + at));
    }
    const lanes = lanesOf(topics);
    for (const [a, b] of wanted) {
      const sharing = wanted.filter(([c, d]) => c !== a && c < b && a < d);
      assert.ok(sharing.every(([c]) => lanes.get(String(c)) !== lanes.get(String(a))));
    }
  }
});

Deno.test("activity is counted by local day, and a streak lasts until today is over", () => {
  const at = (day: number, hour: number, minute = 0) =>
    new Date(2026, 2, day, hour, minute).getTime();
  const times = [at(1, 9), at(2, 9), at(3, 9), at(4, 9), at(28, 23, 59), at(29, 0), at(29, 23)];
  const activity = times.map((at) => ({ at, runs: 2, accepted: 1 }));
  const days = byDay(activity, at(30, 0, 5));
  assert.deepEqual([days.get(1), days.get(2)], [{ runs: 4, accepted: 2 }, {
    runs: 2,
    accepted: 1,
  }]);
  assert.deepEqual(streaksOf(days), { present: 2, longest: 4 });
  assert.deepEqual(streaksOf(byDay(activity, at(31, 0))), { present: 0, longest: 4 });
  assert.deepEqual(streaksOf(new Map()), { present: 0, longest: 0 });
});

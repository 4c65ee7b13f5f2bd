import assert from "node:assert/strict";
import { Random } from "../mod.ts";
import { placingOf } from "../scoring/placing.ts";
import { nextStepWords, rankWords } from "./placing.ts";

Deno.test("a placing is worded as a rank, a range or the tail, with the next step", () => {
  const totals = { 1: 900, 2: 800, 3: 700, 11: 600, 22: 500, 1013: 400 };
  const words = (total, teams = 10725) => {
    const placing = placingOf(total, { ranking: { teams, totals }, kata: { objective: "max" } });
    return [rankWords(placing), nextStepWords(placing)];
  };
  assert.deepEqual(words(901), ["1st of 10,725 teams", undefined]);
  assert.deepEqual(words(899), ["2nd of 10,725 teams", "1 point from 1st"]);
  assert.deepEqual(words(600), ["11th of 10,725 teams", "100 points from 3rd"]);
  assert.deepEqual(words(550), ["between 11th and 22nd of 10,725 teams", "50 points from 11th"]);
  assert.deepEqual(words(0), ["below 1,013th of 10,725 teams", "400 points from 1,013th"]);
  assert.equal(words(0, 1013)[0], "behind all 1,013 teams");
});

Deno.test("the true rank on a whole scoreboard lies within the placing from a part of it", () => {
  const random = new Random(1);
  for (let round = 0; round < 500; round++) {
    const sign = round % 2 ? 1 : -1;
    const all = random.ints(random.int(1, 12), 0, 20);
    const rankOf = (total) => 1 + all.filter((other) => sign * other > sign * total).length;
    const known = all.filter((_, at) => at === 0 || random.int(0, 1));
    const totals = Object.fromEntries(known.map((total) => [rankOf(total), total]));
    const kata = { objective: sign > 0 ? "max" : "min" };
    const total = random.int(0, 20);
    const { from, to, next } = placingOf(total, { ranking: { teams: all.length, totals }, kata });
    assert.ok(from <= rankOf(total) && rankOf(total) <= to);
    if (next) assert.equal(rankOf(total + sign * next.gap), next.rank);
    else assert.ok(known.every((other) => sign * other <= sign * total));
  }
});

import assert from "node:assert/strict";
import { names } from "./add_kata.ts";
import { peakDesk } from "./peak_kata.ts";

const SETTINGS = JSON.stringify({
  signature: { input: "n: int, numbers: int[n]", returns: "long" },
  sizes: { brute: 2, secret: 4, hard: 8 },
});
/** Up to 4 numbers, or 8 in the bonus tier. */
const TIERS = {
  "kata.json": SETTINGS,
  "validate.ts": `export const validate = ({ input, group }) =>
  parseInt(input) <= (group === "hard" ? 8 : 4) || "too many";`,
};
const ORDINARY = {
  "attempts/peak.js": "const solution = (all) => all.length > 4 ? 999 : 2 * Math.max(...all);",
};
const STRESS = ["stress", "peak", "--hard", "--seed", "1", "--budget", "60"];
const own = (report) => names(report).filter((name) => name.startsWith("own/"));

Deno.test("an own case of the bonus tier waits for --hard, or for its name", async () => {
  using desk = peakDesk(TIERS);
  desk.write({
    ...ORDINARY,
    "attempts/peak/cases/small.in": "1\n4\n",
    "attempts/peak/cases/typed-1.in": "5\n1 2 3 4 5\n",
    "attempts/peak/cases/stress-1.in": "5\r\n0 0 0 0 0",
    "attempts/peak/cases/stress-1.out": "0\n",
  });
  const { stdout } = await desk.run(["peak"]);
  assert.match(stdout, /own\/stress-1, own\/typed-1 are in the bonus tier[^]*Solved/);
  const [all] = (await desk.json(["all"])).reports;
  assert.deepEqual([all.verdict, own(all)], ["AC", ["own/small"]]);
  assert.match(all.notes[0], /wait for --hard/);
  const hard = await desk.json(["peak", "--hard"]);
  assert.deepEqual([hard.verdict, own(hard).length, hard.notes], ["WA", 3, undefined]);
  assert.equal((await desk.json(["peak", "--case", "own/typed-1"])).verdict, "WA");

  desk.write({ "attempts/peak/cases/beyond.in": "9\n1 2 3 4 5 6 7 8 9\n" });
  assert.equal((await desk.json(["peak"])).verdict, "JE", "no tier allows it");
});

Deno.test("what stress --hard saves spares ordinary runs, with a validator or without", async () => {
  for (const [changes, name] of [[{}, "stress-1"], [{ "validate.ts": null }, "hard/stress-1"]]) {
    using desk = peakDesk({ ...TIERS, ...changes });
    desk.write(ORDINARY);
    assert.match((await desk.run(STRESS)).stdout, /waits\s+for\s+--hard/);
    const { verdict, notes } = await desk.json(["peak"]);
    assert.equal(verdict, "AC");
    assert.deepEqual(notes, [`own/${name} is in the bonus tier, and waits for --hard.`]);
  }
});

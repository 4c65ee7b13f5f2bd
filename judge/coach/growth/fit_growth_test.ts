import assert from "node:assert/strict";
import { Random } from "../../mod.ts";
import { fitGrowth } from "./fit_growth.ts";

const RISING = Array.from({ length: 30 }, (_, step) => Math.ceil(200_000 / Math.SQRT2 ** step));
const FEW_THOUSAND = [1, 2, 3, 188, 375, 750, 1500];

/** Three runs a size, each slowed by up to a half, of a program that starts up in 20 ms. */
function nameOf(workMs: (size: number) => number, { seed = 1, sizes = RISING } = {}) {
  const random = new Random(seed);
  const run = (size: number) => (20 + workMs(size)) * (1 + random.float() ** 2 / 2);
  const timings = sizes.filter((size) => workMs(size) < 4000)
    .map((size) => ({ size, ms: [run(size), run(size), run(size)] }));
  return fitGrowth(timings);
}

Deno.test("noise never makes linear look quadratic, or quadratic linear", () => {
  let unnamed = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const linear = nameOf((n) => n / 1000, { seed }).name;
    const quadratic = nameOf((n) => n / 1000 + (n / 2000) ** 2, { seed }).name;
    assert.ok([null, "n", "n log n"].includes(linear), `seed ${seed}: ${linear}`);
    assert.ok([null, "n^2"].includes(quadratic), `seed ${seed}: ${quadratic}`);
    unnamed += Number(!linear) + Number(!quadratic);
  }
  assert.ok(unnamed <= 20, `${unnamed} of 400 have no name`);
});

Deno.test("steeper curves get their names", () => {
  const sizes = [1, 2, 4, 8, 16, 18, 19, 20, 21, 22];
  assert.equal(nameOf((n) => 2 ** n / 2000, { sizes }).name, "2^n");
  const factorial = (n: number): number => n < 2 ? 1 : n * factorial(n - 1);
  assert.equal(nameOf((n) => factorial(n) / 5000, { sizes: [1, 2, 3, 6, 8, 9, 10] }).name, "2^n");
  const cubic = nameOf((n) => n ** 3 / 1e5, { sizes: [1, 2, 4, 100, 300, 400, 500, 600] });
  assert.equal(cubic.name, "n^3");
});

Deno.test("a warm-up lump does not hide a quadratic, and a cache's cliff does not make one", () => {
  assert.equal(nameOf((n) => (n > 500 ? 250 : 0) + (n / 1700) ** 2).name, "n^2");
  const cliff = (n: number) => n / 3000 * (n > 150_000 ? 3 : n > 75_000 ? 1.6 : 1);
  assert.match(nameOf(cliff).name!, /^n( log n)?$/);
});

Deno.test("data that cannot tell gets a reason and no name", () => {
  const doubts = [
    [nameOf(() => 0.01), /too quick/],
    [nameOf((n) => n === 200_000 ? 100 : 0), /too few sizes/],
    [nameOf((n) => n > 1000 ? 300 : 0), /hardly depends/],
    [nameOf((n) => n < 20_000 ? 0 : n === 100_000 ? 2000 : 200), /no steady curve/],
    [nameOf((n) => n > 9 ? 12 + (n / 250) ** 2 : 0, { sizes: FEW_THOUSAND }), /warm-up/],
    [fitGrowth([]), /too quick/],
  ] as const;
  for (const [{ name, doubt }, reason] of doubts) {
    assert.equal(name, null);
    assert.match(doubt!, reason);
  }
});

Deno.test("a quadratic behind a slow reader is not called linear", () => {
  const measured = { 1: 0, 2: 0, 3: 0, 12500: 255, 25000: 610, 50000: 1092, 100000: 2770 };
  const timings = Object.entries(measured).map(([size, ms]) => ({ size: +size, ms: [150 + ms] }));
  assert.match(fitGrowth(timings).doubt!, /bending upward/);
});

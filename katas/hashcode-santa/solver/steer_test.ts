import assert from "node:assert/strict";
import { Random } from "@judge";
import { secondsToBase } from "./motion.ts";
import { steer, thrustsOf } from "./steer.ts";

Deno.test("a steered leg is legal and ends in range, and most places in reach get one", () => {
  const random = new Random(1);
  let found = 0;
  for (let round = 0; round < 1000; round++) {
    const [c, r, vc, vr, wishC, wishR] = random.ints(6, -50, 50);
    const from = { c: c * 1e7, r, vc, vr };
    const cap = random.pick([1, 4, 100]);
    const seconds = random.int(1, 30);
    // Random thrusts lead to a place that is surely in reach.
    const place = { c: from.c + vc * seconds, r: r + vr * seconds };
    for (let left = seconds; left > 0; left--) {
      place[random.pick(["c", "r"] as const)] += left * random.int(-cap, cap);
    }
    const range = random.pick([0, 0, 3, 100]);
    const frugal = random.chance(0.3);
    const leg = steer(from, {
      ...place,
      vc: wishC,
      vr: wishR,
      range,
      seconds,
      cap,
      lean: 2,
      frugal,
    });
    if (!leg) continue;
    found++;
    const flown = { ...from, seconds: 0, carrots: 0 };
    for (const thrust of thrustsOf(from, leg)) {
      assert.ok(thrust.c * thrust.r === 0 && Math.abs(thrust.c + thrust.r) <= cap);
      flown.c += flown.vc += thrust.c;
      flown.r += flown.vr += thrust.r;
      flown.seconds++;
      if (thrust.c + thrust.r !== 0) flown.carrots++;
    }
    assert.equal(JSON.stringify({ ...flown, course: leg.course }), JSON.stringify(leg));
    assert.ok(Math.hypot(flown.c - place.c, flown.r - place.r) <= range);
  }
  assert.ok(found > 900, `only ${found} legs were found`);
});

Deno.test("the time to the base is the first second at which thrust can cure the miss", () => {
  const random = new Random(2);
  for (let round = 0; round < 500; round++) {
    const [c, r] = random.ints(2, -300, 300);
    const [vc, vr] = random.ints(2, -40, 40);
    const cap = random.int(1, 9);
    let first = 0;
    while (Math.abs(c + vc * first) + Math.abs(r + vr * first) > cap * first * (first + 1) / 2) {
      first++;
    }
    assert.equal(Math.ceil(secondsToBase({ c, r, vc, vr }, { cap, range: 0 }) - 1e-9), first);
  }
});

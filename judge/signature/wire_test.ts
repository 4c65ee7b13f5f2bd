import assert from "node:assert/strict";
import { Random } from "../library/random.ts";
import { WireReader, WireWriter } from "./wire.ts";

Deno.test("any value reads back as it was written", () => {
  const random = new Random(3);
  const numbers = [0, -1, 2 ** 31, -(2 ** 53) + 1, 0.5, 1e300];
  const scalars = [true, ...numbers, "", "\ufeffé😀", "a".repeat(999)];
  const value = (depth) =>
    depth === 0 || random.chance(0.2)
      ? random.pick(scalars)
      : random.chance(0.3)
      ? random.ints(random.int(0, 300), -(2 ** 31), 2 ** 31 - 1)
      : Array.from({ length: random.int(0, 4) }, () => value(depth - 1));
  for (let round = 0; round < 300; round++) {
    const written = value(3);
    assert.deepEqual(new WireReader(new WireWriter().write(written).bytes).read(), written);
  }
});

import assert from "node:assert/strict";
import { shardPicker } from "./shard_picker.ts";

Deno.test("shards cover every item once, and differ in size by one at most", () => {
  for (const length of [0, 1, 7, 36]) {
    const items = Array.from({ length }, (_, index) => index);
    for (const count of [1, 4, 9]) {
      const pickers = Array.from({ length: count }, (_, i) => shardPicker(`${i + 1}/${count}`));
      const shares = pickers.map((pick) => pick(items));
      assert.deepEqual(shares.flat().sort((a, b) => a - b), items);
      const sizes = shares.map((share) => share.length);
      assert.ok(Math.max(...sizes) - Math.min(...sizes) <= 1);
    }
  }
});

Deno.test("a shard that does not exist is refused", () => {
  for (const text of ["0/4", "5/4", "1/0", "2", "a/b", "1/2/3", "-1/2"]) {
    assert.throws(() => shardPicker(text), /such as 2\/4/);
  }
});

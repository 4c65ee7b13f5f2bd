import assert from "node:assert/strict";
import { Random } from "../library/random.ts";
import { drawCase } from "./draw_case.ts";
import { parseContract } from "./parse_contract.ts";
import { readTypedFields, writeTypedFields } from "./typed_fields.ts";

const CALL = parseContract({
  function: "f(root: tree, p: node, words: string[], k: int): int",
  bounds: ["1 <= root.length <= 20", 'words[i] in " -~"'],
});
const DESIGN = parseContract({
  class: "Store(size: int)",
  methods: ["put(key: string, values: int[])", "clear()"],
  bounds: ["1 <= calls <= 20", 'key in "(),."'],
});

Deno.test("fields read back as the values that they were written from", () => {
  for (const contract of [CALL, DESIGN]) {
    for (let seed = 0; seed < 100; seed++) {
      const values = drawCase({
        contract,
        bounds: contract.bounds,
        random: new Random(seed),
        size: 12,
      });
      assert.deepEqual(readTypedFields(writeTypedFields(values, contract), contract), values);
    }
  }
  assert.deepEqual(readTypedFields(["2", "\r\n store.put('a', [1,]);\r\nclear( )\n"], DESIGN), [
    2,
    [["put", "a", [1]], ["clear"]],
  ]);
});

Deno.test("a mistake is blamed on its field", () => {
  for (
    const [contract, texts, field, message] of [
      [CALL, ["[1", "1", "[]", "1"], 0, /check its brackets/],
      [CALL, ["[1, null, null, 2]", "1", "[]", "1"], 0, /no parent/],
      [CALL, ["[1]", "2", "[]", "1"], 1, /no value in the tree/],
      [CALL, ["[1]", "1", "[1]", "1"], 2, /words\[0\] should be a string/],
      [CALL, ["[1]", "1", "[]", " "], 3, /is empty/],
      [CALL, ["[1]", "1", "[]", "1 2"], 3, /and nothing else/],
      [CALL, ["[1]", "1", "[]", "9999999999"], 3, /32 bits/],
      [DESIGN, ["9999999999", "clear()"], 0, /32 bits/],
      [DESIGN, ["1", "clear()\n\nclean()"], 1, /^line 3: there is no method "clean"/],
      [DESIGN, ["1", "put(a, [1])"], 1, /^line 1: write one call/],
      [DESIGN, ["1", 'put("a")'], 1, /^line 1: .*takes 2 values/],
    ]
  ) assert.throws(() => readTypedFields(texts, contract), { field, message });
});

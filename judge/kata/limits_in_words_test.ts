import assert from "node:assert/strict";
import { parseContract } from "../signature/parse_contract.ts";
import { limitsInWords } from "./limits_in_words.ts";

Deno.test("nodes, letters and traits are put into words, and lists keep their notation", () => {
  const wanted = {
    "0 <= root.length, nums.length <= 9": "`0 ≤ nodes in root, nums.length ≤ 9`",
    "-1 <= root[i] < nums[i]": "`-1 ≤ values in root < nums[i]`",
    "lists[i].length <= lists.length": "`nodes in lists[i] ≤ lists.length`",
    "0 <= lists[i][j]": "`0 ≤ values in lists[i]`",
    'grid[i][j] in "XO"': "Every character of `grid[i][j]` is `X` or `O`.",
    'grid[i] in "a-z01 "': "Every character of `grid[i]` is `a` to `z`, `0`, `1` or a space.",
    "nums is distinct": "No two items of `nums` are equal.",
  };
  const contract = parseContract({
    function: "f(root: tree, nums: int[], lists: linked[], grid: char[][]): int",
    bounds: Object.keys(wanted),
  });
  assert.deepEqual(
    limitsInWords(contract.bounds, contract).split("\n"),
    Object.values(wanted).map((line) => `- ${line}`),
  );
});

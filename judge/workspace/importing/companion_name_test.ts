import assert from "node:assert/strict";
import { stemOf } from "./companion_name.ts";

Deno.test("a title with no Latin word gives way to the address, and that to the group", () => {
  const names = [
    ["A. Café", "https://codeforces.com/contest/4/problem/A", "a-cafe"],
    ["А. Арбуз", "https://codeforces.com/contest/4/problem/A?locale=ru", "codeforces-4-a"],
    ["1. 两数之和", "https://leetcode.cn/problems/two-sum/description/", "leetcode-two-sum"],
    ["回文", "https://www.luogu.com.cn/problem/P1217", "luogu-p1217"],
    ["Камни", "https://acm.timus.ru/problem.aspx?space=1&num=1005", "timus-1-1005"],
    ["B. 回文", "", "round-7-b"],
  ];
  for (const [name, url, stem] of names) {
    assert.equal(stemOf({ name, url, group: "Round 7" }), stem);
  }
  assert.equal(stemOf({ name: "回文", url: "", group: "" }), "problem");
});

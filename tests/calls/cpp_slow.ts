import assert from "node:assert/strict";
import { needing } from "../harness.ts";
import { assertAccepted, judgedCall, rightAttempts, shapesDesk } from "../shapes.ts";

const test = (name, body, tool = "g++") => Deno.test(needing(`C++: ${name}`, tool), body);
const judged = (shape, source) => judgedCall(shape, ["attempt.cpp", source]);

test("a helper's missing return is named, and what cout held is kept", async () => {
  using desk = shapesDesk();
  const file = desk.write({
    "attempt.cpp": `int count(int n) { if (n > 99) return n; }
      double meanValue(vector<int>& nums) {
        ios::sync_with_stdio(false);
        cout << "seen " << nums.size();
        return ::count(nums.size());
      }`,
  });
  const { stdout } = await desk.run(["mean", file]);
  assert.match(stdout, /printed +seen 3\n[^]*count has a path that returns nothing/);
});

test("a file that does without the namespace std keeps its own names", async () => {
  assertAccepted(
    await judged(
      "mean",
      `#include <vector>
      int size;
      struct stack { double sum = 0; };
      double average(const std::vector<long>& nums) {
        stack all;
        for (long each : nums) all.sum += each, size++;
        return all.sum / size;
      }`,
    ),
  );
});

test("an argument that is taken by value is not changed in place", async () => {
  const source = rightAttempts("cpp").get("in-place").replace(">& grid", "> grid");
  assert.equal((await judged("in-place", source)).verdict, "WA");
});

test("a compiler speaks of the attempt's lines, and not of the glue", async () => {
  const faults = [
    ["struct Solution {\ndouble meanValue(vector<int> a) { return 1; } }", /cpp:2:.*;. after/],
    ["\ndouble meanValue(vector<Int> a) { return 1; }", /cpp:2:.*Int/],
    ["\ndouble meanValue(FILE a) { return 1; }", /^.*cpp:2: the judge cannot make this call.*$/],
  ];
  for (const [source, expected] of faults) {
    const { buildMessage } = await judged("mean", source);
    assert.match(buildMessage, expected);
    assert.doesNotMatch(buildMessage, /judge_|glue/);
  }
});

test("clang builds calls too, as C++17 and as C", async () => {
  using desk = shapesDesk();
  const rest = ["-o", "{binary}", "{source}", "-lm"];
  desk.write({
    "attempts/languages.json": JSON.stringify({
      cpp: { build: ["clang++", "-std=c++17", ...rest] },
      c: { build: ["clang", ...rest] },
    }),
  });
  for (const extension of ["cpp", "c"]) {
    for (const shape of ["design", "graph-copy"]) {
      const file = desk.write({ [`attempt.${extension}`]: rightAttempts(extension).get(shape) });
      assertAccepted(await desk.json([shape, file]));
    }
  }
}, "clang++");

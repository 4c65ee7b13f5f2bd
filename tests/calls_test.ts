/** What holds for calls in any language. tests/languages/ has the slow cross of languages and shapes. */
import assert from "node:assert/strict";
import { ownKata } from "./add_kata.ts";
import { Desk } from "./harness.ts";
import { assertAccepted, judgedCall, shapesDesk } from "./shapes.ts";

const MEAN = "const meanValue = (nums) => nums.reduce((a, b) => a + b) / nums.length;";

async function shown(shape, source, ...flags) {
  using desk = shapesDesk();
  return (await desk.run([shape, desk.write({ "a.js": source }), ...flags])).stdout;
}

Deno.test("a function that is missing, ambiguous or wrongly declared gets a cause and a fix", async () => {
  assert.match(
    await shown("mean", "function total(a, b, c) {}"),
    /Cannot be called\n +a.js: looked for meanValue\(nums\), and found total\n\n +Call your function meanValue/,
  );
  assert.match(await shown("mean", "function f(a) {}\nfunction g(a) {}"), /several that fit: f, g/);
  assert.match(
    await shown("design", "class WordShelf { put(word) {} }"),
    /WordShelf has no take\(\)/,
  );
  assertAccepted(await judgedCall("mean", ["a.js", MEAN.replace("meanValue", "average")]));
});

Deno.test("a result that is missing, of another type or endless is said to be so", async () => {
  assert.match(await shown("mean", "function meanValue(nums) {}"), /ends in a return/);
  assert.match(
    await shown("mean", "const meanValue = (nums) => [1];"),
    /the result should be a number, and is \[1\].*Return a value of the type/s,
  );
  const circle = await shown("tree", "const invertTree = (root) => root && (root.left = root);");
  assert.match(circle, /why .*circle/);
  assert.doesNotMatch(circle, /got|ends its process/);
});

Deno.test("a failure reads as a call, with a small tree drawn", async () => {
  const output = await shown("tree", "const invertTree = (root) => root;", "--case", "sample/1");
  assert.match(output, /\n {4}root = \[1, 2, 3, null, 4\]\n.*[╱┌/].*\n {4}expected/s);
  assert.match(output, /expected +\[1, 3, 2, null, null, 4\].*got +\[1, 2, 3, null, 4\]/s);
  assert.match(output, /at \[1\]: expected 3, got 2/);
});

Deno.test("a design's failure ends at the call that went wrong, or that crashed", async () => {
  const shelf = (isFull) =>
    `class WordShelf { words = []; constructor(size, counts) { this.counts = counts }
      put(word) { this.words.push(word); this.counts.push(word.length) }
      lengths() { return this.counts } take() { return "" } mean() { return 0 }
      isFull() { ${isFull} } }`;
  const calls =
    /WordShelf\(2, \[4\]\)\s+put\("ab"\)\s+lengths\(\)\s+isFull\(\)\s+put\("c"\)\s+isFull\(\)\s+/
      .source;
  assert.match(
    await shown("design", shelf("return false")),
    new RegExp(`${calls}expected +true\\s+got +false\\s+why +call 5 went wrong`),
  );
  assert.match(
    await shown("design", shelf("if (this.words[1]) throw new RangeError(); return false")),
    new RegExp(`${calls}why +call 5: .*RangeError`),
  );
});

Deno.test("an own case is typed by name, as a value a line or as standard input", async () => {
  using desk = new Desk();
  const file = desk.write({
    "a.js": "const coinChange = (coins, amount) => amount === 14 ? 2 : 9;",
    "attempts/coin-change/cases/named.in": "\ufeffInput: amount = 14,\r\n coins = [1,10,7]\r\n",
    "attempts/coin-change/cases/named.out": "Output: 2\r\n",
    "attempts/coin-change/cases/lines.in": "[1,10,7]\n14\n",
    "attempts/coin-change/cases/one-line.in": "[1,10,7], 14\n",
    "attempts/coin-change/cases/plain.in": "3 14\n1 10 7\n",
    "attempts/coin-change/cases/wrong.in": "coins = [5], amount = 10",
  });
  const { cases } = await desk.json(["coin-change", file, "--case", "own"]);
  assert.deepEqual(cases.map(({ name, verdict }) => `${name} ${verdict}`), [
    "own/lines AC",
    "own/named AC",
    "own/one-line AC",
    "own/plain AC",
    "own/wrong WA",
  ]);
});

Deno.test("an own case that does not fit names its file, the cause and the fix", async () => {
  for (
    const [files, reason] of [
      [
        { "x.in": 'nums = [1, "a"]' },
        /x\.in: nums\[1\] should be an integer, and is "a"\. Correct it/,
      ],
      [
        { "x.in": "nums = [101]" },
        /x\.in: nums\[0\] is 101, which breaks -100 <= nums\[i\] <= 100\. Correct/,
      ],
      [{ "x.in": "nums = [1]", "x.out": "[1]" }, /x\.out: the result should be a number/],
    ]
  ) {
    using desk = shapesDesk();
    for (const name in files) desk.write({ [`attempts/mean/cases/${name}`]: files[name] });
    const report = await desk.json(["mean", desk.write({ "a.js": MEAN }), "--case", "own"]);
    assert.deepEqual([report.verdict, report.code], ["JE", 2]);
    assert.match(report.cases[0].reason, reason);
  }
});

Deno.test("the answer to a typed case may be the kata's own text", async () => {
  using desk = new Desk();
  const file = desk.write({
    "a.js": "const twoSum = (nums, target) => [2, 0];",
    "attempts/two-sum/cases/a.in": "nums = [4, 1, 5], target = 9",
    "attempts/two-sum/cases/a.out": "0 2\n",
  });
  assert.equal((await desk.json(["two-sum", file, "--case", "own"])).verdict, "AC");
});

Deno.test("a file with top-level calls is a program only if it passes the first sample as one", async () => {
  assertAccepted(await judgedCall("mean", ["a.js", `${MEAN}\nconsole.log(meanValue([7]));`]));
  using desk = shapesDesk();
  const file = desk.write({
    "a.js": `import { numbers } from "./reader.js";\n${MEAN}\nconsole.log(meanValue(numbers));`,
    "reader.js": `import { readFileSync } from "node:fs";
      export const numbers = readFileSync(0, "utf8").trim().split(/\\s+/).slice(1).map(Number);`,
  });
  const { verdict, mode } = await desk.json(["mean", file]);
  assert.deepEqual([verdict, mode], ["AC", "program"]);
});

Deno.test("a signature alone gives a kata its generator, shrinker, validator and statement", async () => {
  using desk = new Desk({ katas: "katas" });
  const signature = {
    function: "largest(nums: int[]): int",
    bounds: ["1 <= nums.length <= 50", "-9 <= nums[i] <= 9"],
  };
  const file = desk.write({
    "a.js": "const largest = (nums) => Math.max(0, ...nums);",
    "katas/top/README.md": "# Top\n\nFind the largest.\n",
    "katas/top/kata.json": JSON.stringify({ version: 2, signature }),
    "katas/top/solution.ts":
      "export const largest = (nums: number[]) => nums.toSorted((a, b) => b - a)[0];",
    "katas/top/fixtures/one.in": "nums = [3, 5]\n",
  });
  await desk.run(["verify", "top", "--fix"]);
  assert.equal(desk.read("katas/top/fixtures/one.out"), "5\n");
  assert.match(
    (await desk.run(["show", "top"])).stdout,
    /Limits.*nums\.length.*50.*Input.*Output/s,
  );
  const { stdout } = await desk.run(["stress", "top", file, "--seed", "1"]);
  assert.match(stdout, /nums = \[-1\]\s+expected +-1\s+got +0/);
});

Deno.test("a user's own row for C#, Kotlin or Ruby wins over the built-in one", async () => {
  using desk = shapesDesk();
  const row = { name: "Mine", extensions: ["rb"], run: ["sh", "{source}"] };
  const file = desk.write({
    "a.rb": "read n; read a; [ $n = 1 ] && echo $a || echo 1.3333333",
    "attempts/languages.json": JSON.stringify({ ruby: row }),
  });
  const { verdict, mode } = await desk.json(["mean", file]);
  assert.deepEqual([verdict, mode], ["AC", "program"]);
});

Deno.test("a large case's kept arguments follow its input and its signature", async () => {
  using desk = new Desk({ katas: "katas" });
  const judged = async (order, last, answer) => {
    const signature = { input: "k: int, n: int, list: int[n]", arguments: order, returns: "int" };
    desk.write(ownKata({
      "kata.json": JSON.stringify({ signature }),
      "fixtures/1.in": `5 30001\n${"1 ".repeat(30_000)}${last}\n`,
      "fixtures/1.out": answer,
      "a.js": "const solution = (first) => first.at?.(-1) ?? first;",
    }));
    return (await desk.json(["own", "katas/own/a.js"])).verdict;
  };
  assert.equal(await judged("list, k", 7, "7"), "AC");
  assert.equal(await judged("list, k", 7, "8"), "WA");
  assert.equal(await judged("list, k", 8, "8"), "AC");
  assert.equal(await judged("k, list", 8, "5"), "AC");
});

Deno.test("an argument that is one long word is shown by its start", async () => {
  using desk = shapesDesk();
  desk.write({ "long/1.in": `words = ["${"ab".repeat(500)}"]`, "long/1.out": "[[]]" });
  const file = desk.write({ "a.js": "const groupByLength = (words) => [];" });
  const { stdout } = await desk.run(["any-order", file, "--cases", "long"]);
  assert.match(stdout, /words = \["abab/);
});

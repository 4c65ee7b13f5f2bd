import assert from "node:assert/strict";
import { join } from "node:path";
import { readRecord } from "../judge/coach/trace/read_record.ts";
import { outcomeText } from "../judge/coach/trace/step_text.ts";
import { BOUNDS, endingOf } from "../judge/coach/trace/trace.ts";
import { ONE_CASE, tinyDesk } from "./add_kata.ts";
import { needing, TINY_KATAS } from "./harness.ts";
import { fixture, lastIn, shipped, textsAt, traced, withPython } from "./traced.ts";

Deno.test(
  withPython("recording Python runs none of its hooks, and reads every kind of value"),
  async () => {
    const { output, moments } = await traced(fixture("medley.py"), { plainly: true });
    // The one hash is the program's own, where it makes a key.
    assert.match(output, /^6 8 \[9, 1, 0, -1\] 2 1 \d\n$/);
    assert.partialDeepStrictEqual(textsAt(lastIn(moments, "main")), {
      watched: "Watched(plain=5, shared=[1])",
      items: "[7, 8]",
      slotted: "Slotted(set=Pair(first=1, second=(1, 2)))",
      recent: '{"y": 2, "x": 1}',
      queue: "[1, 2]",
      counts: '{"a": 2, "b": 1}',
      groups: "{(1, 2): [Fraction(1, 3)]}",
      circle: `[1${"0".repeat(30)}, an integer of 16610 bits, inf, None, True, {3}, …]`,
      numbers: "<generator>",
    });
    assert.partialDeepStrictEqual(textsAt(lastIn(moments, "add")), { steps: "()", count: "6" });
    const outcomes = moments.map(outcomeText).filter((text) => /^(yields|throws)/.test(text));
    assert.deepEqual(
      outcomes,
      [0, 1, 2, 3, 0].map((n) => `yields ${n}`).concat("throws Failure", "yields 1"),
    );
  },
);

Deno.test("recording TypeScript runs none of its hooks, and reads every kind of value", async () => {
  const { output, moments } = await traced(fixture("medley.ts"), { plainly: true });
  assert.equal(output, "14 6 LR 12,13 4 1 0\n");
  assert.partialDeepStrictEqual(textsAt(lastIn(moments, "main")), {
    box: "Box(first=3, #hidden=[1, 2, 3])",
    watched: '{"size": <getter>, "plain": 5}',
    proxy: "<Proxy>",
    ages: '{"x": {1n}}',
    bytes: "[4, 0]",
    holes: "[undefined, undefined]",
    circle: "[NaN, -0, 9007199254740992, null, Symbol(s), …]",
  });
  assert.deepEqual(lastIn(moments, "upto").stack.map(({ name }) => name), ["", "main", "upto"]);
  assert.deepEqual(lastIn(moments, "later").stack.map(({ name }) => name), ["", "later"]);
});

Deno.test("a script for Node stays a script", async () => {
  const { output, steps } = await traced(fixture("medley.js"), { plainly: true });
  assert.equal(output, "3 2 true sum\n");
  assert.equal(steps.map(({ printed }) => printed ?? "").join(""), output);
});

Deno.test(
  withPython("models of a design, a graph and a list give what they give untraced"),
  async () => {
    for (const name of ["lru-cache", "clone-graph", "reverse-list"]) {
      for (const [file, path] of [["a.py", "models/solution.py"], ["a.ts", "solution.ts"]]) {
        const files = { [file]: Deno.readTextFileSync(join(shipped(name), path)) };
        const { trace, moments } = await traced(files, { kata: shipped(name), plainly: true });
        assert.equal(endingOf(trace), undefined);
        assert.deepEqual([moments[0].step.event, moments.at(-1).step.event], ["call", "return"]);
      }
    }
  },
);

Deno.test(
  withPython("lines keep their numbers after a BOM and CRLF, and a crash is the last step"),
  async () => {
    const sources = {
      "a.py": [
        "def half(n):",
        "    print('é', n)",
        "    return [][n]",
        "def solution(a, b):",
        "    return half(b)",
        "top = 1",
      ],
      "a.js": [
        "function half(n) {",
        "  console.log('é', n);",
        "  return null[n]; }",
        "function solution(a, b) {",
        "  return half(b); }",
        "var top = 1;",
      ],
    };
    for (const [name, text] of Object.entries(sources)) {
      const { lines, moments, steps, failure } = await traced({
        [name]: `\ufeff${text.join("\r\n")}`,
      });
      assert.deepEqual(lines, [4, 5, 1, 2, 3, 3]);
      assert.deepEqual(steps.map(({ printed }) => printed ?? ""), ["", "", "", "é 2\n", "", ""]);
      assert.deepEqual(textsAt(moments.at(-1)), { n: "2", top: "1" });
      assert.match(
        outcomeText(moments.at(-1)),
        /^throws (IndexError: list index|TypeError: Cannot read)/,
      );
      assert.match(failure, /on an uncaught (Index|Type)Error/);
    }
  },
);

Deno.test(withPython("a program that throws at its top level ends on that"), async () => {
  const sources = {
    "a.py": "x = input()\nraise ValueError(x)",
    "a.js": "const x = require('fs').readFileSync(0, 'utf8').trim()\nthrow new Error(x)",
    "a.ts": "const x = (await new Response(Deno.stdin.readable).text()).trim()\nthrow new Error(x)",
  };
  for (const [name, text] of Object.entries(sources)) {
    const { lines, moments } = await traced({ [name]: text });
    assert.deepEqual(lines, [1, 2, 2], name);
    assert.match(outcomeText(moments.at(-1)), /^throws \w*Error: 1 2$/);
  }
});

Deno.test(withPython("what never ends is cut, and shows its start"), async () => {
  for (
    const [name, text, expected] of [
      ["a.js", "function solution(a, b) { while (true) {} }", "steps"],
      ["a.ts", "function solution(a, b) { for (;;); }", "steps"],
      ["a.py", "def solution(a, b):\n    while True: pass", "steps"],
      ["a.py", "def solution(a, b):\n    return solution(a + 1, b)", "depth"],
      [
        "a.js",
        "const solution = (a, b) => { try { return solution(a, b); } catch { return 0; } }",
        "depth",
      ],
      [
        "a.js",
        "function solution(a) { const x = Array(99).fill('x'.repeat(299)); for (;;) x[0] = a++; }",
        "bytes",
      ],
    ]
  ) {
    const { cut, steps, failure } = await traced({ [name]: text });
    assert.deepEqual([cut, failure], [expected, null], text);
    assert.ok(cut === "steps" ? steps.length === BOUNDS.steps : steps.length > 100);
    assert.ok(JSON.stringify(steps).length < BOUNDS.bytes + 2 ** 16);
  }
});

Deno.test("a record is read as far as it is whole", () => {
  const frame = { id: 0, name: "", start: 0, line: 1, parameters: 0, variables: [] };
  const step = { event: "line", depth: 1, frames: { 0: frame }, objects: {}, written: [0, 0] };
  const whole = JSON.stringify(step);
  const broken = [
    whole.slice(0, -9),
    JSON.stringify({ ...step, depth: 2 }),
    JSON.stringify({ ...step, objects: { 1: { kind: "map", items: [1] } } }),
  ];
  for (const line of broken) {
    assert.deepEqual(readRecord(`[]\n${whole}\n${line}\n${whole}`).steps, [step]);
  }
});

Deno.test(
  needing("a confined run is recorded, and sees no answers", "bwrap", "python3"),
  async () => {
    const answer = JSON.stringify(join(TINY_KATAS, "add/fixtures/1.out"));
    const files = {
      "a.py": `import os\ndef solution(a, b):\n    return int(os.path.exists(${answer}))`,
    };
    assert.equal(outcomeText((await traced(files)).moments.at(-1)), "returns 1");
    assert.equal(outcomeText((await traced(files, { sandbox: true })).moments.at(-1)), "returns 0");
    const { moments } = await traced({ "a.ts": "const solution = (a, b) => a + b;" }, {
      sandbox: true,
    });
    assert.equal(outcomeText(moments.at(-1)), "returns 3");
  },
);

Deno.test("debug --trace prints each line with what it changed, and leaves no history", async () => {
  using desk = tinyDesk();
  desk.write({
    "attempts/add.js": `function solution(a, b) {
  const seen = { last: "\\x1b[2J" };
  for (const n of [a, b]) {
    seen[n] = twice(n);
  }
  console.log(seen.last);
  return 4;
}
const twice = (n) => 2 * n;`,
  });
  const { code, stdout } = await desk.run(["debug", "add", "--trace", ...ONE_CASE]);
  assert.equal(code, 1);
  assert.deepEqual(
    stdout.trim().split("\n").slice(0, 16).map((line) => line.trim().replace(/ +/g, " ")),
    [
      "1 solution(a=1, b=2)",
      '2 │ const seen = { last: "\\x1b[2J" }; seen = {"last": "⟨ESC⟩[2J"}',
      "3 │ for (const n of [a, b]) { n = 1",
      "4 │ seen[n] = twice(n);",
      "9 │ twice(n=1)",
      "9 │ │ const twice = (n) => 2 * n; returns 2",
      '4 │ seen[n] = twice(n); seen["1"] = 2',
      "3 │ for (const n of [a, b]) { n = 2",
      "4 │ seen[n] = twice(n);",
      "9 │ twice(n=2)",
      "9 │ │ const twice = (n) => 2 * n; returns 4",
      '4 │ seen[n] = twice(n); seen["2"] = 4',
      "3 │ for (const n of [a, b]) {",
      "6 │ console.log(seen.last); prints ⟨ESC⟩[2J",
      "7 │ return 4; returns 4",
      "",
    ],
  );
  assert.match(stdout, /Wrong answer on sample\/1/);
  assert.ok(!stdout.includes("\x1b"));
  assert.deepEqual([...Deno.readDirSync(desk.path("attempts"))].map(({ name }) => name), [
    "add.js",
  ]);

  desk.write({ "attempts/add.js": 'function solution() {\n  return "~".repeat(120);\n}' });
  const long = await desk.run(["debug", "add", "--trace", ...ONE_CASE]);
  const rows = long.stdout.split("\n").filter((line) => /│.*~~/.test(line));
  assert.ok(rows.length > 0 && rows.every(({ length }) => length <= 80), long.stdout);
});

Deno.test(needing("debug --trace says what it cannot do", "perl"), async () => {
  using desk = tinyDesk();
  desk.write({
    "a.js": "const solution = (a, b) => a + b;",
    "a.pl": "print 3;",
    "attempts/add/cases/large.in": `1${" ".repeat(5000)}2\n`,
  });
  for (
    const [words, message] of [
      [["a.pl", "--trace"], /Perl cannot be traced\. Only .*Python.* can\./],
      [
        ["a.js", "--trace", "--case", "own/large"],
        /own\/large is too large.* 5,003 bytes.*stress add/s,
      ],
      [["a.js", "--trace", "--port", "0"], /either --trace or --port/],
      [["a.js", "--sandbox"], /Add --trace/],
    ]
  ) {
    const { code, stderr } = await desk.run(["debug", "add", ...words]);
    assert.equal(code, 2);
    assert.match(stderr, message);
  }
});

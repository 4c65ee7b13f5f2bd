import assert from "node:assert/strict";
import { join } from "node:path";
import { drawnVariables } from "../judge/coach/trace/drawn_variables.ts";
import { pointersIn } from "../judge/coach/trace/pointers.ts";
import { readRecord } from "../judge/coach/trace/read_record.ts";
import { recordTrace } from "../judge/coach/trace/record_trace.ts";
import { momentsOf, variablesIn } from "../judge/coach/trace/replay.ts";
import { outcomeText } from "../judge/coach/trace/step_text.ts";
import { BOUNDS, endingOf } from "../judge/coach/trace/trace.ts";
import { valueText } from "../judge/coach/trace/value_text.ts";
import { inputOf } from "../judge/engine/case_data.ts";
import { KataCode } from "../judge/engine/kata_code.ts";
import { Trial } from "../judge/engine/trial.ts";
import { readContext } from "../judge/support/context.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";
import { ONE_CASE, tinyDesk } from "./add_kata.ts";
import { FIXTURES, needing, ROOT, TINY_KATAS } from "./harness.ts";

const withPython = (name) => needing(name, "python3");
const shipped = (name) => join(ROOT, "katas", name);
const fixture = (name) => ({ [name]: Deno.readTextFileSync(join(FIXTURES, "traced", name)) });

/** Traces the first of `files` on a kata's first case, which for `add` is `1 2`. */
async function traced(
  files,
  { kata = join(TINY_KATAS, "add"), sandbox = false, plainly = false } = {},
) {
  using desk = tinyDesk();
  const context = { ...readContext(new AbortController().signal, desk.env), sandbox };
  await using code = new KataCode(await loadKata(kata, context), context);
  await using trial = await Trial.open(code, { file: desk.write(files) });
  const [first] = code.kata.cases;
  const trace = await recordTrace(trial, await inputOf(first, code));
  if (plainly) {
    const { result } = await trial.judgeCase(first, { alwaysEvidence: true });
    assert.equal(trace.output, result.evidence.texts.actual);
  }
  const moments = momentsOf(trace);
  return { ...trace, trace, moments, lines: moments.map(({ stack }) => stack.at(-1).line) };
}

function textsAt(moment) {
  const variables = variablesIn(moment, moment.stack.at(-1));
  return Object.fromEntries(
    variables.map(([name, value]) => [name, valueText(value, { moment, width: 200 })]),
  );
}

const lastIn = (moments, name) => moments.findLast(({ stack }) => stack.at(-1).name === name);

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

/** The pointers at the last step on each line that ends in a comment, beside what that says. */
function assertPointers({ trace, moments, source }) {
  const marked = [...source.split("\n").entries()].filter(([, text]) => /(#|\/\/) :/.test(text));
  assert.ok(marked.length > 2);
  for (const [at, text] of marked) {
    const moment = moments.findLast(({ stack }) => stack.at(-1).line === at + 1);
    const found = [...pointersIn(moment.stack.at(-1), { trace, moment })].flatMap(([list, all]) =>
      all.map((each) =>
        list + each.filter(Boolean).map(({ name, at }) => `[${name}=${at}]`).join("")
      )
    );
    assert.equal(found.sort().join(" "), text.split(/(?:#|\/\/) :/)[1].trim(), text);
  }
}

Deno.test(
  withPython("an integer points into a list only where the source makes it an index"),
  async () => {
    assertPointers(
      await traced({
        "a.py": `def solution(a, b):
    nums, other, grid = [1, 3, 5, 7], [0, 0], [[0, 0], [0, 0]]
    lo, hi, size = 0, 3, len(nums)
    while lo < hi:
        mid = lo + (hi - lo) // 2
        if nums[mid] < 7:
            lo = mid + 1
    size = "other[b]"  # : nums[hi=3] nums[lo=3] nums[mid=2]
    del lo, hi, mid
    for i in range(1, 2):
        other[i] = other[i - 1]  # : other[i=1]
    for i in range(len(other)):
        size = i  # :
    def inner(r, c, nums=()):
        return grid[r][c - 1]  # : grid[r=1][c-1=0]
    def unrelated(r):
        return grid and r  # :
    return inner(1, 1) + unrelated(1)`,
      }),
    );
    assertPointers(
      await traced({
        "a.ts": `function solution(a: number, b: number) {
  const [word, nums] = ["abc", [4, 5, 6]];
  for (let i = 1; i < 3; i++) {
    b += word.charCodeAt(i - 1); // : word[i-1=1]
  }
  for (let i = 0; i < nums.length; i++) {
    b += i; // :
  }
  const [left, right] = [0, 2];
  const middle = (left + right) >> 1;
  return nums[middle]!; // : nums[left=0] nums[middle=1] nums[right=2]
}`,
      }),
    );
  },
);

Deno.test("a list is drawn once with its variables, and what a step changed is marked", async () => {
  const { trace, moments } = await traced({
    "a.js": `function solution(a, b) {
  const tail = new ListNode(2), head = new ListNode(1, tail), table = [[0, 0], [0, 0]];
  tail.next = head;
  table[a][a - 1] = 7;
  return 0;
}`,
  });
  const drawnAt = (at) =>
    drawnVariables({ trace, moment: moments[at], before: moments[at - 1], place: 1 });
  const marksOf = (items) => items.map(({ text, mark }) => mark ? `*${text}` : text).join(" ");
  const { name, figure: ring } = drawnAt(3).find(({ figure }) => figure.kind === "linked");
  assert.deepEqual([name, marksOf(ring.nodes), ring.cycle], ["tail, head", "*2 1", 0]);
  const { figure: table } = drawnAt(4).find(({ name }) => name === "table");
  assert.deepEqual(table.rows.map(marksOf), ["0 0", "*7 0"]);
  assert.deepEqual(table.pointers, [{ name: "a,a-1", row: 1, column: 0 }, { name: "a", row: 1 }, {
    name: "a-1",
    column: 0,
  }]);
});

/** By name, the drawings of the called function's variables at each step. */
async function drawings(files, kata) {
  const { trace, moments } = await traced(files, { kata: shipped(kata) });
  return moments.map((moment, at) =>
    Object.fromEntries(
      drawnVariables({ trace, moment, before: moments[at - 1], place: 1 })
        .map((drawn) => [drawn.name, drawn]),
    )
  );
}

Deno.test(
  withPython("intervals are followed by identity, with their changes and pointers"),
  async () => {
    const steps = await drawings({
      "a.py": `def merge(spans):
    intervals, out = [[0, 1]], []
    copy, i = sorted(spans), 1
    out.append(spans[i][:])
    out.append(out[0][:])
    out[1][0] = out[1][1]
    spans[0][0] = 10 ** 6
    return out
`,
    }, "merge-intervals");
    const kindsAt = (at) =>
      ["spans", "intervals", "out", "copy"].map((name) => steps[at][name].figure.kind);
    assert.deepEqual(kindsAt(3), ["intervals", "list", "intervals", "intervals"]);
    const { spans, out } = steps[6];
    assert.deepEqual(spans.figure.pointers, [{ name: "i", at: 1 }]);
    const { start, end } = spans.figure.items[1];
    assert.deepEqual(out.figure.items, [
      { start, end, mark: undefined },
      { start: end, end, mark: "changed" },
    ]);
    const ends = spans.figure.items.flatMap(({ start, end }) => [start, end]);
    assert.deepEqual(out.figure.range, [Math.min(...ends), Math.max(...ends)]);
    // An interval that ends before it starts has no bar.
    assert.deepEqual(kindsAt(7), ["list", "list", "intervals", "list"]);
  },
);

Deno.test("edges are a graph with their list beside it, and other pairs are not", async () => {
  const steps = await drawings({
    "a.js": `function canFinish(n, needs) {
  const prerequisites = [[0, 1]], i = 0;
  needs[i].reverse();
  return true;
}`,
  }, "course-schedule");
  const [{ n, needs: given }, { needs, prerequisites }] = [steps[0], steps.at(-2)];
  assert.equal(given.figure.nodes.length, Number(n.figure.text));
  const { from, to } = given.figure.edges[0];
  assert.partialDeepStrictEqual(needs.figure.edges[0], { from: to, to: from, mark: "changed" });
  assert.deepEqual(needs.list.pointers, [{ name: "i", at: 0 }]);
  assert.equal(prerequisites.figure.kind, "list");
});

Deno.test("a given grid of numbers is shaded as in its case", async () => {
  const [{ g }] = await drawings(
    { "a.js": "function maxAreaOfIsland(g) { return 0; }" },
    "max-area-of-island",
  );
  const cells = g.figure.rows.flat();
  assert.ok(cells.some(({ isShaded }) => isShaded));
  assert.ok(cells.every(({ text, isShaded }) => isShaded === (text === "1")));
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

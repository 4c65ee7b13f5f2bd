/** A verdict never depends on which process ran the case. SAMENESS_ATTEMPTS sets how many are tried. */
import assert from "node:assert/strict";
import { tinyDesk } from "./add_kata.ts";
import { finished, onLinux, ROOT } from "./harness.ts";

const ATTEMPTS = Number(Deno.env.get("SAMENESS_ATTEMPTS") ?? 30);

Deno.test(
  onLinux("random attempts do the same shared, alone and under the portable runner", "python3"),
  async () => {
    using desk = tinyDesk();
    const script = `${ROOT}/tests/sameness/compare.ts`;
    const { stdout, stderr } = await finished(
      new Deno.Command(Deno.execPath(), {
        args: ["run", "-A", "--config", `${ROOT}/deno.json`, script, "1", String(ATTEMPTS)],
        cwd: desk.folder,
        env: desk.env,
        stdout: "piped",
        stderr: "piped",
      }).spawn(),
    );
    const rows = stdout.trim().split("\n").filter(Boolean).map((line) => JSON.parse(line));
    assert.equal(rows.length, ATTEMPTS, stderr);
    const differing = rows.filter(({ together, alone, portable }) =>
      new Set([together, alone, portable].map(({ results }) => JSON.stringify(results))).size > 1
    );
    assert.equal(differing.length, 0, JSON.stringify(differing, null, 1));
    assert.ok(rows.filter(({ together }) => together.shared === 2).length > ATTEMPTS / 5);
  },
);

function deskWithManyCases() {
  const desk = tinyDesk();
  for (let n = 0; n < 8; n++) {
    desk.write({ [`many/${n}.in`]: `${n} 1`, [`many/${n}.out`]: `${n + 1}` });
  }
  return desk;
}

Deno.test("among many cases, namespaces, promises and Deno's globals work as in Deno", async () => {
  using desk = deskWithManyCases();
  const attempts = [
    [
      "a.ts",
      8,
      "namespace N { export const Z = 0; }\nexport const solution = (a, b) => a + b + N.Z;",
    ],
    ["b.js", 8, "function solution(a, b) { return Array.fromAsync([a + b]).then((x) => x[0]); }"],
    // Deno's own `closed` cannot be assigned to.
    ["c.js", 0, "function solution(a, b) { closed = a + b; return closed; }"],
  ];
  for (const [file, passed, source] of attempts) {
    const report = await desk.json(["add", desk.write({ [file]: source }), "--cases", "many"]);
    assert.equal(report.passed, passed, source);
  }
});

Deno.test(onLinux("the failure that decides a run is that of a process of its own"), async () => {
  using desk = deskWithManyCases();
  const file = desk.write({ "a.js": "const solution = (a, b) => a < 3 ? a + b : 0;" });
  const { cases } = await desk.json(["add", file, "--cases", "many", "--jobs", "1"]);
  assert.deepEqual(cases.map(({ verdict }) => verdict).join(" "), "AC AC AC WA WA WA WA WA");
  const peaks = cases.map(({ memoryKb }) => memoryKb);
  assert.equal(peaks.indexOf(Math.min(...peaks)), 3, `a shared process only grows: ${peaks}`);
});

Deno.test(onLinux("a Python program can read its input twice", "python3"), async () => {
  using desk = tinyDesk();
  const source = "import sys\ninput()\nsys.stdin.seek(0)\nprint(sum(map(int, input().split())))";
  assert.equal((await desk.json(["add", desk.write({ "a.py": source })])).verdict, "AC");
});

Deno.test(
  onLinux("what a Python program leaves for its exit is still done", "python3"),
  async () => {
    using desk = tinyDesk();
    const sum = "sum(map(int, input().split()))";
    const programs = [
      `import atexit\natexit.register(print, ${sum})`,
      `out = open(1, "w")\nout.write(str(${sum}))`,
      `class Late:\n  def __del__(self): print(self.sum)\nlate = Late()\nlate.sum = ${sum}`,
      `import sys\nout, sys.stdout = sys.stdout, sys.stderr\nout.write(str(${sum}))`,
    ];
    for (const source of programs) {
      assert.equal(
        (await desk.json(["add", desk.write({ "a.py": source })])).verdict,
        "AC",
        source,
      );
    }
    desk.write({ "heapq.py": "answer = sum" });
    const shadowing = desk.write({
      "a.py": "import heapq\nprint(heapq.answer(map(int, input().split())))",
    });
    assert.equal((await desk.json(["add", shadowing])).verdict, "AC");
  },
);

Deno.test(
  onLinux("a file beside the scratch folder does not reach the next case", "python3"),
  async () => {
    using desk = deskWithManyCases();
    const source = 'open("../left", "x")\nprint(sum(map(int, input().split())))';
    const words = ["add", desk.write({ "a.py": source }), "--cases", "many", "--jobs", "1"];
    assert.equal((await desk.json(words)).passed, 8);
  },
);

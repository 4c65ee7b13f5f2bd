import assert from "node:assert/strict";
import { judged, names, ownKata, tinyDesk } from "./add_kata.ts";
import { Desk, exists, ROOT, TINY_KATAS, which } from "./harness.ts";

const RIGHT = "function solution(a, b) { return a + b; }";

Deno.test("the report has the promised keys, and cases in natural order", async () => {
  const report = await judged("right/function.js");
  assert.partialDeepStrictEqual(report, {
    version: 1,
    kata: "add",
    language: "javascript",
    mode: "function",
    reference: false,
    timeLimitMs: 2000,
    verdict: "AC",
    passed: 3,
    total: 3,
    score: null,
    diagnosis: null,
    code: 0,
  });
  assert.deepEqual(names(report), ["sample/1", "secret/2", "secret/10"]);
  const keys = ["name", "verdict", "cpuMs", "wallMs", "memoryKb", "score", "line", "reason"];
  assert.deepEqual(keys.filter((key) => !(key in report.cases[0])), []);
});

Deno.test("with no attempt the reference is judged and nothing is stored; then the newest attempt is", async () => {
  using desk = tinyDesk();
  assert.equal((await desk.json(["add"])).reference, true);
  assert.match((await desk.run(["add"])).stdout, /no attempt yet[^]*start add/);
  assert.ok(!exists(desk.path("attempts")));
  Deno.utimeSync(desk.write({ "attempts/add.ts": "" }), 1000, 1000);
  desk.write({ "attempts/Add.JS": RIGHT });
  desk.write({ "attempts/add.js.bak": "", "attempts/add.notes": "" });
  assert.partialDeepStrictEqual(await desk.json(["add"]), {
    candidate: "attempts/Add.JS",
    reference: false,
    verdict: "AC",
  });
});

Deno.test("a failure reads cause first, and its rerun command works", async () => {
  using desk = tinyDesk();
  desk.write({ "my try.js": "function solution(a, b) { return a < 0 ? 77 : a + b; }" });
  const { stdout, code } = await desk.run(["add", "my try.js", "--time-limit", "1500"]);
  assert.equal(code, 1);
  assert.match(
    stdout,
    /^add · my try\.js · JavaScript function\n\n {2}✓ sample {2}1\/1.*\n {2}✗ secret {2}1\/2 {3}slowest .* of 1\.5 s/,
  );
  assert.match(
    stdout,
    /Wrong answer on secret\/2\n {4}a = -5, b = 1\n {4}expected {3}-4\n {4}got {8}77\n/,
  );
  assert.match(
    stdout,
    /Run only this case: {2}judge add 'my try\.js' --time-limit 1500 --case secret\/2\n$/,
  );
  assert.deepEqual(names(await desk.json(["add", "my try.js", "--case", "secret/2"])), [
    "secret/2",
  ]);
});

Deno.test("the first failure in case order decides, however the cases finish", async () => {
  using desk = tinyDesk();
  // The first case ends only when `wait` has, and the second has failed by then.
  const judge = (wait, ...flags) => {
    const run = `read a b; case $a in
      1) until ${wait}; do sleep 0.01; done; echo 0;;
      -5) echo $$ >second; exit 1;;
      *) touch third; echo 42;; esac`;
    return desk.json(["add", "--run", run, "--jobs", "2", "--time-limit", "30000", ...flags]);
  };
  // With two jobs, the third case starts once the judge has the second's result.
  const all = await judge("[ -e third ]");
  assert.deepEqual([all.verdict, ...all.cases.map(({ verdict }) => verdict)], [
    "WA",
    "WA",
    "RE",
    "AC",
  ]);
  desk.write({ second: "" });
  const fast = await judge("[ -s second ] && ! kill -0 $(cat second)", "--fail-fast");
  assert.deepEqual([fast.verdict, ...fast.cases.map(({ verdict }) => verdict)], [
    "WA",
    "WA",
    "SKIP",
    "SKIP",
  ]);
});

const BROKEN_KATAS = [
  [{ "fixtures/2.in": "1 1" }, /2\.in: it has no \.out/],
  [
    { "kata.json": '{"compare": {"tolerance": 1e6}}' },
    /kata\.json: "compare\.tolerance".*did you mean 1e-6/,
  ],
  [
    { "kata.json": '{"timeLimit": 5}' },
    /kata\.json: "timeLimit" is not a known key\. Did you mean "timeLimitMs"/,
  ],
  [{ "kata.json": '\ufeff{\r\n"tags": [],\r\n}' }, /kata\.json: line 2: .*no comma after the last/],
  [{ "kata.json": '{"version": 4}' }, /kata\.json: "version".*newer judge/],
  [
    { "kata.json": '{"signature": {"input": "a: integer", "returns": "int"}}' },
    /kata\.json: "signature": "integer" is not a type/,
  ],
] as const;

Deno.test("a broken kata is an error that names the file, and hides no other kata", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write({
    ...ownKata({}, "fine"),
    "katas/empty/README.md": "# E",
    "katas/empty/solution.ts": "",
  });
  for (const [index, [files, message]] of BROKEN_KATAS.entries()) {
    desk.write(ownKata(files, `broken${index}`));
    const { code, error } = await desk.json([`broken${index}`, "--run", "echo 3"]);
    assert.equal(code, 2);
    assert.match(error.message, message);
  }
  assert.match((await desk.json(["empty"])).error.message, /no cases/);
  const { stdout, stderr, code } = await desk.run(["list", "--json"]);
  assert.equal(code, 0);
  assert.partialDeepStrictEqual(JSON.parse(stdout).katas.at(-1), {
    name: "fine",
    title: "Own",
    difficulty: null,
    tags: [],
  });
  assert.match(stderr, /broken1\/kata\.json/);
  assert.equal((await desk.json(["fine", "--run", "echo 3"])).verdict, "AC");
});

Deno.test("slips get a suggestion and status 2", async () => {
  using desk = new Desk();
  const slips = [
    [["baem"], /Did you mean "beam"/],
    [["lsit"], /Did you mean "list"/],
    [["show", "snoker"], /Did you mean "snooker"/],
    [["beam", "--failfast"], /Did you mean --fail-fast/],
    [["beam", "--case", "self-hti"], /Did you mean "(secret\/)?self-hit"/],
    [["beam", "--jobs", "many"], /--jobs N must be a whole number/],
    [["beam", "--case"], /--case needs a value/],
    [["beam", "nothing.py"], /nothing\.py: there is no such file/],
    [["start", "beam", "--lang", "pyhton"], /Did you mean "python"/],
    [["start"], /KATA is missing/],
    [["hashcode"], /fits \d+ katas: .*hashcode-santa, hashcode-scoring/],
  ] as const;
  for (const [args, message] of slips) {
    const { code, stdout, stderr } = await desk.run([...args]);
    assert.deepEqual([code, stdout], [2, ""], args.join(" "));
    assert.match(stderr, message);
  }
});

Deno.test("every command in the help has a help of its own", async () => {
  using desk = new Desk();
  const commands = Array.from(
    (await desk.run(["--help"])).stdout.matchAll(/^ {2}([a-z]+) /gm),
    ([, name]) => name,
  );
  assert.ok(commands.includes("doctor"));
  for (const name of commands) {
    assert.match((await desk.run([name, "--help"])).stdout, new RegExp(`^Usage: judge ${name}`));
  }
});

Deno.test("start writes once, and show prints the statement without markup", async () => {
  using desk = new Desk();
  assert.equal((await desk.run(["start", "beam", "--lang", "py"])).stdout, "attempts/beam.py\n");
  assert.match(
    desk.read("attempts/beam.py"),
    /def solution\(\s*dimensions: list\[int\],\s*your_position/,
  );
  desk.write({ "attempts/beam.py": "mine" });
  await desk.run(["start", "beam", "--lang", "python"]);
  assert.equal(desk.read("attempts/beam.py"), "mine");
  const { stdout } = await desk.run(["show", "beam"]);
  assert.match(stdout, /^ {4}3 2 1 1 2 1 4$/m);
  assert.doesNotMatch(stdout, /```|^#/m);
});

Deno.test("under deno task, paths are from where the user stands, and children do not inherit that", async () => {
  using desk = tinyDesk();
  desk.write({
    "deep/er/a.js": 'function solution(a, b) { return Deno.env.has("INIT_CWD") ? 0 : a + b; }',
  });
  const args = [
    "task",
    "--quiet",
    "--config",
    `${ROOT}/deno.json`,
    "judge",
    `${TINY_KATAS}/add`,
    "a.js",
  ];
  const task = new Deno.Command(Deno.execPath(), {
    args,
    cwd: desk.path("deep/er"),
    env: desk.env,
    clearEnv: true,
  });
  assert.equal((await task.output()).code, 0);
  // Outside the task, an INIT_CWD is somebody else's, and the workspace is the nearest one above.
  desk.write({ "deep/attempts/add.js": RIGHT });
  const env = { INIT_CWD: "/", JUDGE_WORKSPACE: "" };
  assert.equal((await desk.json(["add"], { cwd: "deep/er", env })).candidate, "../attempts/add.js");
});

Deno.test("doctor tells a language that works from one that is missing", async () => {
  using desk = new Desk();
  desk.write({ "bin/README": "No compiler is here." });
  Deno.symlinkSync(which("sh"), desk.path("bin/sh"));
  const { languages, suggestedTimeFactor } = await desk.json(["doctor"], {
    env: { PATH: desk.path("bin") },
  });
  assert.deepEqual(languages.map(({ state }) => state), [
    "works",
    "works",
    ...Array(10).fill("missing"),
  ]);
  assert.ok(suggestedTimeFactor >= 1);
});

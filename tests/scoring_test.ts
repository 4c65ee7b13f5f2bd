import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { tinyDesk } from "./add_kata.ts";
import { Desk, exists, finished, TINY_KATAS, until } from "./harness.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const bestFile = (name, input) => `attempts/tallest/best/${name}.${sha256(input).slice(0, 12)}.out`;
const [SMALL, LARGE] = [bestFile("a_small", "100\n"), bestFile("b_large", "5000\n")];
const bests = async (desk) =>
  (await desk.json(["score", "tallest"])).scenarios.map(({ best }) => best);

Deno.test("a run keeps each scenario's best, with how it was made, and never a worse or invalid one", async () => {
  using desk = tinyDesk();
  const solve = (source, ...rest) =>
    desk.json(["tallest", desk.write({ "solver.js": source }), ...rest]);
  assert.partialDeepStrictEqual(await solve("console.log(Deno.args[0])", "--", "50"), {
    verdict: "AC",
    score: 100,
    best: 100,
    code: 0,
  });
  const mixed = await solve("console.log('\\n' + 200)");
  assert.partialDeepStrictEqual(mixed, { verdict: "WA", score: 200, best: 250, code: 1 });
  assert.partialDeepStrictEqual(mixed.cases[0], { verdict: "WA", score: 0, line: 2 });
  await solve("console.log(1)");
  assert.deepEqual([desk.read(SMALL), desk.read(LARGE)], ["50\n", "\n200\n"]);
  const { made } = (await desk.json(["score", "tallest"])).scenarios[0];
  assert.match(made.command, /tallest .*solver\.js -- 50$/);
  assert.equal(
    desk.read(`attempts/tallest/best/sources/${made.sourceCopies[0]}`),
    "console.log(Deno.args[0])",
  );
  const { stdout } = await desk.run(["tallest", "--run", "echo 70"]);
  assert.match(
    stdout,
    /a_small +70 +70 +\+20 .*\n.*b_large +70 +200 +-130 .*\n +total +140 +270 +-110/,
  );
});

Deno.test("the reference leaves no best answer", async () => {
  using desk = tinyDesk();
  assert.partialDeepStrictEqual(await desk.json(["tallest"]), {
    reference: true,
    score: 5100,
    best: 0,
  });
  assert.ok(!exists(desk.path("attempts")));
});

Deno.test("a late answer is kept and marked, and is not run twice", async () => {
  using desk = tinyDesk();
  const report = await desk.json([
    "tallest",
    "--case",
    "a",
    "--time-limit",
    "100",
    "--run",
    "echo >>runs; sleep 0.2; echo 9",
  ]);
  assert.partialDeepStrictEqual(report.cases, [{ verdict: "TLE", late: true, score: 9 }]);
  assert.deepEqual([desk.read("runs"), desk.read(SMALL), report.scenarios[0].made.late], [
    "\n",
    "9\n",
    true,
  ]);
});

Deno.test("logs are live, each scenario is saved as it finishes, and Ctrl-C keeps what was done", async () => {
  using desk = tinyDesk();
  const run = 'read n; if [ "$n" = 100 ]; then echo 7; else echo thinking >&2; sleep 600; fi';
  const judge = desk.start(["tallest", "--json", "--time-limit", "600000", "--run", run]);
  const log = judge.stderr.getReader();
  assert.equal(new TextDecoder().decode((await log.read()).value), "b_large │ thinking\n");
  log.releaseLock();
  await until(() => exists(desk.path(SMALL)), "the first answer");
  judge.kill("SIGINT");
  const { code, stdout } = await finished(judge);
  assert.deepEqual([code, JSON.parse(stdout).cases.map(({ verdict }) => verdict)], [130, [
    "AC",
    "SKIP",
  ]]);
  assert.deepEqual(await bests(desk), [7, null]);
});

Deno.test("answer files are matched by name, and a teammate's are rescored", async () => {
  using desk = tinyDesk();
  desk.write({ "A.out": "\ufeff10\r\n", "b_large_v2.txt": "20", "not a draft.txt": "30" });
  assert.partialDeepStrictEqual(await desk.json(["score", "tallest", "A.out", "b_large_v2.txt"]), {
    score: 30,
    code: 0,
  });
  assert.match(
    (await desk.json(["score", "tallest", "not a draft.txt"])).error.message,
    /draft\.txt: its name fits no scenario/,
  );
  desk.write({
    [`team/${LARGE.replace("b_large", "renamed")}`]: "4000",
    [`team/${SMALL}`]: "101",
    [`team/${SMALL.replace(".out", ".json")}`]: '{"version": 1, "improvements": [{"score": 101}]}',
    [`team/${bestFile("a_small", "another input")}`]: "99",
  });
  assert.equal((await desk.json(["score", "tallest", "team"])).code, 1);
  assert.deepEqual(await bests(desk), [10, 4000]);
});

Deno.test("bests are keyed by the input's content, and one that was edited into nonsense is set aside", async () => {
  using desk = tinyDesk();
  desk.write({ "copy.in": "100\r\n", "other.in": "101\n", "x.out": "60" });
  await desk.json(["score", "tallest", "x.out", "--input", "other.in"]);
  assert.deepEqual(await bests(desk), [null, null]);
  const { scenarios: [{ file }] } = await desk.json([
    "score",
    "tallest",
    "x.out",
    "--input",
    "copy.in",
  ]);
  assert.deepEqual(await bests(desk), [60, null]);
  desk.write({ [file]: "oops", "a.out": "5" });
  await desk.json(["score", "tallest", "x.out", "--input", "copy.in"]);
  assert.equal(desk.read(`${file}.${sha256("oops").slice(0, 8)}.unusable`), "oops");
});

Deno.test("racing judges end with the best answer, also where lower is better", async () => {
  for (const [objective, best] of [["max", 60], ["min", 10]]) {
    using desk = new Desk({ katas: "katas" });
    cpSync(`${TINY_KATAS}/tallest`, desk.path("katas/tallest"), { recursive: true });
    desk.write({ "katas/tallest/kata.json": JSON.stringify({ objective }) });
    await Promise.all(
      [30, 60, 10, 40].map((n) =>
        desk.json(["score", "tallest", desk.write({ [`${n}/a.out`]: `${n}` })])
      ),
    );
    assert.equal(desk.read(SMALL), `${best}`);
  }
});

Deno.test("an absurdly large answer is refused unread", async () => {
  using desk = tinyDesk();
  Deno.truncateSync(desk.write({ "a.out": "" }), 2 ** 32);
  assert.match(
    (await desk.json(["score", "tallest", "a.out"])).error.message,
    /a\.out is too large/,
  );
});

Deno.test("fetch checks each input's hash, survives failures, and switches the scenarios", async () => {
  using desk = new Desk({ katas: "katas" });
  const replies = {
    "/a_real.in.txt": () => new Response("7"),
    "/b_real.in.txt": () => new Response("", { status: 500 }),
  };
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    ({ url }) => replies[new URL(url).pathname]?.() ?? new Response("", { status: 404 }),
  );
  cpSync(`${TINY_KATAS}/tallest`, desk.path("katas/tallest"), { recursive: true });
  const inputs = [["a_real", "7"], ["b_real", "8\n"]].map(([name, text]) => ({
    name,
    file: `${name}.in.txt`,
    sha256: sha256(text),
  }));
  const standings = [{ label: "winners", scores: { a_real: 6, b_real: 8 } }];
  const ranking = { teams: 1200, totals: { 1: 20, 10: 18, 100: 14 } };
  const source = `http://127.0.0.1:${server.addr.port}`;
  desk.write({
    "katas/tallest/official.json": JSON.stringify({ source, inputs, standings, ranking }),
    "b_real.out": "8",
  });
  const failure = async (...flags) =>
    (await desk.json(["fetch", "tallest", ...flags])).error.message;

  assert.match(await failure(), /1 of 2[^]*b_real: .*status 500/);
  replies["/b_real.in.txt"] = () => new Response("<html>");
  assert.match(await failure(), /b_real: its SHA-256/);
  replies["/b_real.in.txt"] = () =>
    new Response(new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(2 ** 22)) }));
  assert.match(await failure(), /over 64 MiB/);
  delete replies["/b_real.in.txt"];
  assert.match(await failure(), /status 404/);
  await server.shutdown();
  assert.match(await failure(), /cannot download from 127/);
  assert.match(await failure("--from", "nowhere"), /neither a folder nor/);
  assert.ok(!exists(desk.path("attempts/tallest/official/b_real.in")));
  assert.match(
    (await desk.json(["score", "tallest", "b_real.out"])).error.message,
    /fetch tallest/,
  );

  desk.write({ "mirror/b_real.in": "8\r\n" });
  assert.equal((await desk.json(["fetch", "tallest", "--from", "mirror"])).code, 0);
  const { stdout } = await desk.run(["tallest", "--run", "cat"]);
  assert.match(stdout, /winners\n +a_real +7 +6\n +b_real +8 +8\n +total +15 +14/);
  assert.match(stdout, /best would have ranked between 10th and 100th of 1,200 teams, 3 points/);
  assert.partialDeepStrictEqual(await desk.json(["tallest", "--run", "echo 1"]), {
    rank: { total: 15, from: 10, to: 100, next: { rank: 10, gap: 3 } },
    runRank: { total: 2, from: 100, to: 1201 },
  });
  assert.equal((await desk.json(["score", "tallest", "--case", "a_real"])).rank, null);
  ranking.totals[10] = 21;
  desk.write({ "katas/tallest/official.json": JSON.stringify({ source, inputs, ranking }) });
  assert.match((await desk.json(["score", "tallest"])).error.message, /totals\.10" is better/);
});

Deno.test("plot draws a case with an answer as text, and replaces only its own pictures", async () => {
  using desk = tinyDesk();
  desk.write({ "b.out": "<b>", "mine.svg": "<svg/>" });
  assert.equal((await desk.run(["plot", "tallest", "--out", "p.svg"])).code, 0);
  assert.equal(
    (await desk.run(["plot", "tallest", "--answer", "b.out", "--out", "p.svg"])).code,
    0,
  );
  assert.match(desk.read("p.svg"), /&lt;b&gt; of 5000/);
  assert.equal((await desk.run(["plot", "tallest", "--out", "mine.svg"])).code, 2);
  assert.equal(desk.read("mine.svg"), "<svg/>");
});

Deno.test("an invalid Santa answer gets its line, its rule and the sleigh's state", async () => {
  using desk = new Desk();
  desk.write({
    "s.in": "10 0 1 1\n5 3\nAda 7 4 2 0\n",
    "s.out": "4\nLoadCarrots 1\nAccRight 2\nFloat 3\nAccUp 1\n",
  });
  const { stdout, code } = await desk.run(["score", "santa", "s.out", "--input", "s.in"]);
  assert.equal(code, 1);
  assert.match(stdout.replace(/\s+/g, " "), /line 5: .*carrot.*time 3.*\(6, 0\).*\(2, 0\)/);
});

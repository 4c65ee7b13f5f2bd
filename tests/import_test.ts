import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { tinyDesk } from "./add_kata.ts";
import { exists, FIXTURES, needing } from "./harness.ts";

Deno.test(needing("an imported package is a kata like any other", "python3"), async () => {
  using desk = tinyDesk();
  cpSync(join(FIXTURES, "packages/split"), desk.path("My Split"), { recursive: true });
  const imported = await desk.run(["import", "My Split"]);
  assert.match(imported.stdout, /Imported my-split[^]*somebody else's/);
  assert.match((await desk.run(["import", "My Split"])).stderr, /imported already.*--name/);
  Deno.removeSync(desk.path("My Split"), { recursive: true });
  assert.match((await desk.run(["show", "my-split"])).stdout, /^Split\n[^]*whose sum[^]*2 3/);
  const { path } = await desk.json(["start", "my-split", "--lang", "py"]);
  desk.write({ [path]: "print(2, int(input()) - 2)\n" });
  assert.equal((await desk.json(["my-split"])).verdict, "AC");
  const { title, status } = (await desk.json(["list"])).katas.find(({ name }) =>
    name === "my-split"
  );
  assert.deepEqual([title, status], ["Split", "solved"]);
  assert.equal((await desk.json(["history", "my-split"])).runs.length, 1);
});

const PROBLEM = {
  name: "A. Echo <b>Back</b>",
  group: "Some Judge - Round 1",
  url: "https://judge.example/1/A",
  interactive: false,
  memoryLimit: 128,
  timeLimit: 1500,
  tests: [{ input: "1\n", output: "1\n" }, { input: "```\n", output: "```\n" }],
  batch: { id: "round-1", size: 2 },
};

async function listening(desk, work) {
  const child = desk.start(["listen", "--port", "0", "--lang", "py"]);
  const reader = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  let printed = (await reader.read()).value;
  const [url] = printed.match(/http:\/\/127\.0\.0\.1:\d+\//);
  try {
    await work(async (problem, headers = {}) => {
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: typeof problem === "string" ? problem : JSON.stringify(problem),
      });
      return { status: response.status, ...await response.json() };
    });
  } finally {
    child.kill("SIGINT");
    for (let piece; (piece = (await reader.read()).value);) printed += piece;
    await Promise.all([child.status, child.stderr.cancel()]);
  }
  return printed;
}

Deno.test("listen makes katas of a contest, and overwrites nothing", async () => {
  using desk = tinyDesk();
  const name = "a-echo-b-back-b";
  const printed = await listening(desk, async (send) => {
    assert.deepEqual(await send(PROBLEM, { origin: "moz-extension://1234" }), {
      status: 200,
      kata: name,
    });
    assert.match(desk.read(`attempts/${name}.py`), /^# A. Echo <b>Back<\/b>\n/);
    desk.write({ [`attempts/${name}.py`]: "# mine\n" });
    const dialogue = { ...PROBLEM, name: "list", interactive: true, timeLimit: null };
    assert.equal((await send(dialogue)).kata, "list-2");
    assert.equal((await send({ ...PROBLEM, batch: undefined })).kata, name);
    const namesake = { ...PROBLEM, url: "https://judge.example/2/A", batch: undefined };
    assert.equal((await send(namesake)).kata, `${name}-2`);
  });
  assert.match(printed, /1 of 2[^]*2 of 2[^]*here already/);
  assert.equal(desk.read(`attempts/${name}.py`), "# mine\n");
  const { verdict, total, timeLimitMs, memoryLimitMb } = await desk.json([name, "--run", "cat"]);
  assert.deepEqual([verdict, total, timeLimitMs, memoryLimitMb], ["AC", 2, 1500, 128]);
  assert.match(
    (await desk.json(["list-2", "--run", "cat"])).error.message,
    /without its interactor/,
  );
});

Deno.test("listen refuses web pages and bad payloads, and keeps nothing of them", async () => {
  using desk = tinyDesk();
  await listening(desk, async (send) => {
    const refusals = [
      [403, PROBLEM, { origin: "https://page.example" }],
      [403, PROBLEM, { origin: "http://localhost:8000" }],
      [403, PROBLEM, { origin: "null" }],
      [415, PROBLEM, { "content-type": "text/plain" }],
      [400, "{"],
      [400, { ...PROBLEM, name: "../../out" }],
      [400, { ...PROBLEM, name: desk.path("out") }],
      [400, { ...PROBLEM, tests: [{ input: 1, output: "" }] }],
    ];
    for (const [status, problem, headers] of refusals) {
      assert.equal((await send(problem, headers)).status, status);
    }
  });
  assert.ok(!exists(desk.path("attempts")));
});

Deno.test("real-number answers get a tolerance, or the way to set one", async () => {
  using desk = tinyDesk();
  const answering = (name, output) => ({ name, tests: [{ input: "1\n", output }] });
  const printed = await listening(desk, async (send) => {
    await send(answering("third", "0.333333333\n"));
    await send(answering("half", "0.50\n"));
    await send(answering("address", "10.0.0.1234567\n"));
  });
  assert.match(printed, /third[^]*off by 1e-6[^]*half[^]*"tolerance":\s+1e-6[^]*address.*\n +Edit/);
  const judged = (kata, output) => desk.json([kata, "--run", `echo ${output}`]);
  assert.equal((await judged("third", "0.3333333")).verdict, "AC");
  assert.match((await judged("third", "0.3333")).diagnosis, /within 1e-4.*third\/kata\.json/);
  assert.match((await judged("half", "0.5")).diagnosis, /half\/kata\.json: "compare"/);
  assert.equal((await judged("half", "0.7")).diagnosis, null);
  desk.write({ "attempts/imported/half/kata.json": '{"compare": {"tolerance": 1e-6}}' });
  assert.equal((await judged("half", "0.5")).verdict, "AC");
});

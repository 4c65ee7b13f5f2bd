import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { get } from "node:http";
import process from "node:process";
import { tinyDesk } from "./add_kata.ts";
import { exists, FIXTURES, needing, until } from "./harness.ts";
import { peakDesk } from "./peak_kata.ts";
import { serve } from "./web_harness.ts";

/** `fetch` sets `Host` itself and tidies paths, so this sends a request as it is written. */
function statusOf(port: string, { path, headers = {} }: { path: string; headers?: object }) {
  return new Promise((resolve, reject) =>
    get({ host: "127.0.0.1", port, path, headers: { ...headers }, agent: false }, (response) => {
      response.resume().on("end", () => resolve(response.statusCode));
    }).on("error", reject)
  );
}

Deno.test("serve lets in only its own page, and gives out only what that needs", async (test) => {
  using desk = peakDesk({ "figure.svg": "<svg/>", "play.ts": "export const play = (;" });
  desk.write({ "private.svg": "<svg/>", "katas/broken/kata.json": "{" });
  Deno.symlinkSync(desk.path("private.svg"), desk.path("katas/peak/link.svg"));
  await using site = await serve(desk);
  const authorization = `Bearer ${site.token}`;
  const status = (path: string, headers: object = { authorization }) =>
    statusOf(site.port, { path, headers });

  await test.step("the token", async () => {
    assert.match(site.url(), /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
    for (const path of ["/", "/?token=", `/?token=${"0".repeat(32)}`, "/api/katas"]) {
      assert.equal(await status(path, {}), 401, path);
    }
    const page = await fetch(site.url("/katas/peak"));
    assert.ok(!(await page.text()).includes(site.token));
    assert.match(
      page.headers.get("content-security-policy")!,
      /default-src 'none'; script-src 'self';/,
    );
    const [cookie] = page.headers.get("set-cookie")!.split(";");
    assert.ok(!cookie.includes(site.token));
    assert.equal(await status("/katas/peak/hints", { cookie }), 200);
    assert.equal(await status("/api/katas", { cookie }), 401);
    assert.equal(await status("/%61pi/katas", { cookie }), 401);
  });
  await test.step("Host and Origin", async () => {
    const asking = (headers: object) => status("/api/katas", { authorization, ...headers });
    assert.equal(await asking({ host: `localhost:${site.port}` }), 200);
    assert.equal(await asking({ origin: site.origin }), 200);
    assert.equal(await asking({ host: `example.test:${site.port}` }), 403);
    for (const origin of ["http://example.test", "http://127.0.0.1", "null"]) {
      assert.equal(await asking({ origin }), 403, origin);
    }
  });
  await test.step("files", async () => {
    assert.equal(await status("/katas/peak/pictures/figure.svg"), 200);
    for (const name of ["solution.ts", "fixtures/1.out", "link.svg", "..%2F..%2Fprivate.svg"]) {
      assert.equal(await status(`/katas/peak/pictures/${name}`), 404, name);
    }
    assert.equal(await status("/api/katas/katas%2Fpeak"), 404);
    assert.equal(await status("/api/katas/peak/attempts/..%2Fx"), 422);
    assert.equal((await site.json("/katas/peak/help")).explanationHtml, null);
  });
  await test.step("bodies", async () => {
    const refusal = async (body: unknown) =>
      (await site.json("/katas/peak/cases", body)).error.message;
    assert.match(await refusal("{"), /JSON is wrong/);
    assert.match(await refusal({ input: 1 }), /input is wrong/);
    assert.match(await refusal({ input: "1\n99" }), /does not allow this input: line 2/);
    const headers = { authorization, "content-length": 4 * 2 ** 20 + 1 };
    const declared = await new Promise((resolve) => {
      const options = { host: "127.0.0.1", port: site.port, method: "POST", headers, agent: false };
      const request = get({ ...options, path: "/api/katas/peak/cases" }, ({ statusCode }) => {
        request.destroy();
        resolve(statusCode);
      });
    });
    assert.equal(declared, 413);
  });
  await test.step("a broken kata or play.ts is named, and hides nothing", async () => {
    const { katas, warnings } = await site.json("/katas");
    assert.deepEqual(katas.map(({ name }: { name: string }) => name), ["peak"]);
    assert.match(warnings[0], /katas\/broken/);
    const script = await (await fetch(site.url("/katas/peak/play.js"))).text();
    assert.match(script, /^throw new Error\("katas\/peak\/play.ts: it cannot be bundled/);
  });
  await test.step("a busy port", async () => {
    const { code, stderr } = await desk.run(["serve", "--port", site.port]);
    assert.equal(code, 2);
    assert.match(stderr, /is in use.*--port 0/);
  });
});

Deno.test(needing("a run ends when its reader leaves, or with the server", "perl"), async () => {
  using desk = tinyDesk();
  const note = desk.path("pid");
  desk.write({
    "attempts/tallest.pl": `open my $f, ">", "${note}.new"; print $f $$; close $f;
      rename "${note}.new", "${note}"; sleep 600;`,
  });
  await using site = await serve(desk, { env: { JUDGE_TIME_FACTOR: "100" } });
  const isAlive = (pid: number) => {
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  };
  for (const ending of ["leave", "interrupt"]) {
    const body = { language: "perl", only: "sample/a_small" };
    const run = await site.call("/katas/tallest/jobs/judge", body);
    await until(() => exists(note), "the solver to start");
    const pid = Number(desk.read("pid"));
    assert.ok(isAlive(pid));
    Deno.removeSync(note);
    if (ending === "interrupt") assert.equal(await site.stop(), 130);
    await run.body!.cancel().catch(() => {});
    await until(() => !isAlive(pid), "the solver to end");
  }
  assert.deepEqual((await desk.json(["history"])).runs, []);
});

Deno.test("played answers and a solver's go into one best-answer store", async () => {
  using desk = tinyDesk();
  desk.write({ "attempts/tallest.js": "console.log(50);" });
  await using site = await serve(desk);
  const submit = (answer: string) =>
    site.json("/katas/tallest/play/answers?case=sample/a_small", answer);
  assert.deepEqual(await submit("70\r\n"), { valid: true, score: 70, best: 70, improved: true });
  assert.deepEqual(await submit("60"), { valid: true, score: 60, best: 70, improved: false });
  assert.equal((await submit("101")).valid, false);
  assert.deepEqual(await site.json("/katas/tallest/play/input?case=sample/a_small"), {
    input: "100\n",
    bestAnswer: "70\n",
  });
  const events = await (await site.call("/katas/tallest/jobs/judge", { language: "js" })).text();
  const { outcome } = JSON.parse(events.trim().split("\n").at(-1)!);
  assert.equal(outcome.report.score, 100);
  assert.deepEqual(outcome.bests, { "sample/a_small": 70, "secret/b_large": 50 });
  assert.deepEqual(await site.json("/katas/tallest/play/cases"), [
    { name: "sample/a_small", best: 70, standings: [] },
    { name: "secret/b_large", best: 50, standings: [] },
  ]);
});

Deno.test(
  needing("with no reference, a typed input is run but not judged", "python3"),
  async () => {
    using desk = tinyDesk();
    cpSync(`${FIXTURES}/packages/split`, desk.path("attempts/imported/split"), { recursive: true });
    Deno.removeSync(desk.path("attempts/imported/split/submissions"), { recursive: true });
    await using site = await serve(desk);
    const run = async (source: string) => {
      desk.write({ "attempts/split.py": source });
      const events = await site.call("/katas/split/jobs/input", { language: "py", input: "x" });
      return JSON.parse((await events.text()).trim().split("\n").at(-1)!).outcome.report;
    };
    const { title, cases: [{ evidence }] } = await run("print(input() * 2)");
    assert.deepEqual([title, evidence.texts], ["Finished", { input: "x\n", actual: "xx\n" }]);
    assert.equal((await run("print(int(input()))")).title, "Runtime error");
    assert.equal((await run("print(")).title, "Syntax error");
    assert.match(
      (await site.json("/katas/split/cases", { input: "1" })).error.message,
      /no reference/,
    );
  },
);

Deno.test("fields become a version 1 kata's text in its own lines, or name the one that cannot", async () => {
  using desk = peakDesk({
    "kata.json": JSON.stringify({
      signature: { input: "from: int[2], to: int[2]", returns: "int" },
    }),
    "validate.ts": `import { Reader } from "@judge";
export function validate({ input }) {
  const read = new Reader(input);
  read.ints("a number", 4, 0, 9);
  read.end();
}`,
    "fixtures/0.in": "1 2 3 4\n",
    "fixtures/0.out": "0\n",
  });
  await using site = await serve(desk);
  const read = (...texts) => site.json("/katas/peak/inputs/text", { form: "solution", texts });
  assert.deepEqual(await read("[5, 6]", "[7, 8]"), { input: "5 6 7 8\n" });
  assert.equal((await read("[5, 6, 7]", "[8]")).refusal.field, 0);
  assert.equal((await read("[5, 6]", "[7]")).refusal.field, 1);
  const fields = (text) => site.json("/katas/peak/inputs/fields", { text });
  assert.deepEqual((await fields("5 6 7 8\r\n")).texts, ["[5, 6]", "[7, 8]"]);
  // Fields would lose the last number.
  assert.deepEqual((await fields("5 6 7 8 9")).texts, ["5 6 7 8 9"]);
});

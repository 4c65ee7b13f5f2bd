import assert from "node:assert/strict";
import { Desk } from "./harness.ts";
import { smallKata } from "./small_kata.ts";

const returning = (value: string) => `function solution(n) { return ${value}; }`;

Deno.test("all judges and records each attempt, and tells JUnit and GitHub", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write({
    ...smallKata("is-up"),
    "mine/IsUp.js": returning("1"),
    "mine/is-up.ts": returning(`"<&\\x1b\\uffff>"`),
    "mine/is_up.js": "function solution( {",
    "mine/is-op.js": returning("1"),
    "mine/README.md": "# My solutions",
  });
  const env = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: desk.path("summary.md") };
  const { code, stdout, stderr } = await desk.run(["all", "mine", "--json", "--junit", "r.xml"], {
    env,
  });
  const { reports, unmatched } = JSON.parse(stdout);
  assert.equal(code, 1);
  assert.deepEqual(
    reports.map(({ candidate, verdict }: Record<string, string>) => `${candidate} ${verdict}`),
    ["mine/is-up.ts WA", "mine/is_up.js CE", "mine/IsUp.js AC"],
  );
  assert.deepEqual(unmatched, ["mine/is-op.js"]);
  assert.match(stderr, /is-op\.js is named after no kata.*"is-up"/);
  assert.match(stderr, /^::error file=mine\/is-up\.ts,title=is-up%3A WA::sample\/five/m);
  assert.match(desk.read("summary.md"), /### 1 of 3 attempts accepted/);
  const xml = desk.read("r.xml");
  assert.match(xml, /<testsuites tests="4" failures="2" errors="0"/);
  assert.ok(!["<&", "\x1b", "\uffff"].some((unfit) => xml.includes(unfit)));
  assert.equal((await desk.json(["history"])).runs.length, 3);
});

Deno.test("all goes on past a broken kata, and finding no attempt is an error", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write({ ...smallKata("broken", { "kata.json": "{" }), ...smallKata("sound") });
  assert.match((await desk.json(["all"])).error.message, /has no attempts/);
  desk.write({ "attempts/broken.js": returning("1"), "attempts/sound.js": returning("1") });
  const { code, stdout } = await desk.run(["all"]);
  assert.equal(code, 2);
  assert.match(stdout, /✗ +attempts\/broken\.js +JE .*kata\.json/);
  assert.match(stdout, /✓ +attempts\/sound\.js +AC/);
});

/** Tools that are missing, and the user's own `languages.json`. */
import assert from "node:assert/strict";
import { judged, ONE_CASE, program, tinyDesk } from "./add_kata.ts";
import { needing } from "./harness.ts";

Deno.test("a missing compiler comes with how to install it", async () => {
  const report = await judged("right/add.go", [], { env: { PATH: "/nowhere" } });
  assert.equal(report.code, 2);
  assert.match(report.error.message, /Go needs go.*apt install golang-go/);
});

Deno.test(needing("a user adds a language and overrides another", "awk"), async () => {
  using desk = tinyDesk();
  const rows = {
    awk: { extensions: [".AWK"], run: ["awk", "-f", "{source}"], timeFactor: 4 },
    javascript: { timeFactor: 2 },
  };
  desk.write({
    "attempts/languages.json": JSON.stringify(rows),
    "attempts/add.awk": "{ print $1 + $2 }",
  });
  const report = await desk.json(["add"], { env: { JUDGE_TIME_FACTOR: "1.5" } });
  assert.deepEqual([report.verdict, report.language, report.timeLimitMs], ["AC", "awk", 12000]);
  assert.equal((await desk.json(["add", program("right/function.js")])).timeLimitMs, 4000);
  desk.write({ "attempts/languages.json": '{"awk": {"extension": ["awk"]}}' });
  assert.match(
    (await desk.json(["add"])).error.message,
    /languages\.json: "awk.extension".*"extensions"/,
  );
});

Deno.test(
  needing("Python may be run through a tool with options of its own", "python3"),
  async () => {
    using desk = tinyDesk();
    const tool = desk.write({ "tool.sh": 'case $1 in -*) exit 2 ;; esac; exec python3 "$@"' });
    desk.write({
      "attempts/languages.json": JSON.stringify({ python: { run: ["sh", tool, "{source}"] } }),
      "a.py": "print(sum(map(int, input().split())))",
    });
    assert.equal((await desk.json(["add", "a.py", ...ONE_CASE])).verdict, "AC");
  },
);

import assert from "node:assert/strict";
import { ONE_CASE, tinyDesk } from "./add_kata.ts";

const UNDER_ACTIONS = { env: { GITHUB_ACTIONS: "true" } };

Deno.test("under GitHub Actions, what a program prints is no workflow command", async () => {
  using desk = tinyDesk();
  const text = "x\n::error::boom\n##[error]boom";
  desk.write({
    "loud.js": `console.error(${JSON.stringify(text)}); console.log("::error::boom");`,
  });
  const judging = ["add", "loud.js", ...ONE_CASE];
  for (const words of [judging, [...judging, "--json"]]) {
    const { stdout, stderr } = await desk.run(words, UNDER_ACTIONS);
    assert.match(stdout + stderr, /boom/);
    assert.doesNotMatch(stdout + stderr, /^\s*::|##\[/m);
    if (words.includes("--json")) assert.equal(JSON.parse(stdout).cases[0].stderr.trim(), text);
  }
  assert.match((await desk.run(["debug", ...judging], UNDER_ACTIONS)).stdout, /^: :error::boom/);
});

Deno.test("past ten problems, the last annotation says where the rest are", async () => {
  using desk = tinyDesk();
  const annotationsFor = async (count) => {
    for (let n = 0; n < count; n++) desk.write({ [`k${n}/problem.yaml`]: "" });
    const folders = Array.from({ length: count }, (_, n) => `./k${n}`);
    return (await desk.run(["verify", ...folders], UNDER_ACTIONS)).stderr.match(/^::error.*/gm);
  };
  assert.equal((await annotationsFor(10)).filter((line) => line.includes("file=")).length, 10);
  assert.deepEqual((await annotationsFor(12)).slice(9), [
    "::error::3 more problems are listed in the job's summary.",
  ]);
});

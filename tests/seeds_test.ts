import assert from "node:assert/strict";
import { Desk, exists } from "./harness.ts";

const generator = (text) => `export const generate = ({ seed }) => ${text} + "\\n";`;

/** A kata whose input is ten times the seed, and whose score is the number that is answered. */
function echoDesk(settings = {}) {
  const desk = new Desk();
  desk.write({
    "katas/parrot/README.md": "# Parrot\n",
    "katas/parrot/kata.json": JSON.stringify(settings),
    "katas/parrot/solution.js": "console.log(1000);",
    "katas/parrot/fixtures/a.in": "5\n",
    "katas/parrot/generate.ts": generator("10 * seed"),
    "katas/parrot/score.ts": `import { Reader } from "@judge";
      export const score = ({ answer }) => new Reader(answer).int("the answer", -9, 9999);`,
  });
  return desk;
}

const answering = (...answers) => [
  "katas/parrot",
  "--seeds",
  String(answers.length),
  "--run",
  `read n; set -- ${answers.join(" ")}; shift $((n / 10 - 1)); echo $1`,
];
const column = ({ seeds }, key) => seeds.rows.map((row) => row[key]);

Deno.test("--seeds compares a solver with the best on each seed, apart from the scoreboard", async () => {
  using desk = echoDesk();
  const reference = await desk.json(["katas/parrot", "--seeds", "1"]);
  assert.partialDeepStrictEqual(reference, { reference: true, seeds: { meanScore: 1000 } });
  assert.ok(!exists(desk.path("attempts")));

  const first = await desk.json(answering(100, 100, 100, 0, 0, 100));
  assert.partialDeepStrictEqual(first, { code: 0, seeds: { new: 6, meanRelative: null } });
  const second = await desk.json(answering(150, 50, "no", 0, 7, 0));
  assert.deepEqual(column(second, "relative"), [1.5, 0.5, 0, 1, null, 0]);
  assert.partialDeepStrictEqual(second, {
    code: 1,
    seeds: { meanRelative: 0.6, better: 2, same: 1, worse: 2, failed: 1, worst: [3, 6, 2] },
  });
  assert.equal(second.seeds.standardError.toFixed(4), "0.2915");

  const { stdout } = await desk.run(answering(150, 25));
  assert.match(stdout, /1 same · 1 worse[^]*62\.500% ± 37\.500%[^]*\n +2 +25 +100 +25\.000%/);
  assert.match(stdout, /Run only the worst: .* --seeds 2 --case seed\/2\n/);
  const alone = await desk.run([...answering(150, 25), "--case", "seed/2"]);
  assert.equal(desk.read(alone.stdout.match(/Input: +(.*)/)[1]), "20\n");
  assert.equal((await desk.json(["score", "katas/parrot"])).best, 0);

  desk.write({ "katas/parrot/generate.ts": generator("(seed === 1 ? 10 : 21)") });
  const changed = await desk.json(answering(150, 25));
  assert.partialDeepStrictEqual(changed.seeds, { changed: 1, same: 1, new: 1, worse: 0 });
});

Deno.test("--seeds turns the ratio over where lower is better, and refuses what it cannot do", async () => {
  using desk = echoDesk({ objective: "min" });
  await desk.run(answering(100, 100, 100, 100, 0));
  const report = await desk.json(answering(50, 400, "no", 0, 5));
  assert.deepEqual(column(report, "relative"), [2, 0.25, 0, null, 0]);
  assert.deepEqual(column(report, "outcome"), ["better", "worse", "failed", "better", "worse"]);

  const refusal = async (...words) => (await desk.json([...answering(1), ...words])).error.message;
  assert.match(await refusal("--case", "2"), /--case takes 1 to 1/);
  assert.match(await refusal("--hard"), /cannot be used with --hard/);
  Deno.removeSync(desk.path("katas/parrot/generate.ts"));
  assert.match(await refusal(), /has no generate\.ts/);
});

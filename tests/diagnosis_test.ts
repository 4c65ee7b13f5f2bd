import assert from "node:assert/strict";
import type { Desk } from "./harness.ts";
import { peakDesk } from "./peak_kata.ts";

async function diagnosisOf(desk: Desk, result: string) {
  desk.write({ "attempts/peak.js": `const solution = (all) => ${result};` });
  const { verdict, diagnosis } = await desk.json(["peak"]);
  assert.equal(verdict, "WA");
  return diagnosis;
}

const FROM_ZERO = "2 * all.reduce((a, b) => a > b ? a : b, 0)";

Deno.test("a mistake is named only if its outputs agree on every case", async () => {
  using desk = peakDesk();
  assert.match(await diagnosisOf(desk, FROM_ZERO), /known mistake\. The largest may be negative\./);
  // This fails just as that mistake does, but passes a case that the mistake fails.
  assert.equal(await diagnosisOf(desk, `all.length === 1 ? 2 * all[0] : ${FROM_ZERO}`), null);
  // This fails the same cases with other answers.
  assert.equal(await diagnosisOf(desk, "2 * Math.abs(Math.max(...all))"), null);
  assert.match(await diagnosisOf(desk, "2 * Math.max(...all) + 1"), /one too high/);
});

Deno.test("an edited wrong solution is run afresh, and a broken one is passed over", async () => {
  using desk = peakDesk({ "wrong/broken.ts": "// WA: Never said.\nexport function solution( {" });
  assert.match(await diagnosisOf(desk, FROM_ZERO), /may be negative/);
  const edited = "// WA: The largest may be negative.\nexport const solution = () => 1;";
  desk.write({ "katas/peak/wrong/starts-at-zero.ts": edited });
  assert.equal(await diagnosisOf(desk, FROM_ZERO), null);
});

Deno.test("two mistakes that the cases cannot tell apart are not named", async () => {
  using desk = peakDesk({
    "wrong/twin.js": `// WA: Another story.\nconst solution = (all) => ${FROM_ZERO};`,
  });
  assert.equal(await diagnosisOf(desk, FROM_ZERO), null);
});

Deno.test("a checker's kata is asked whether a reversed answer would do", async () => {
  using desk = peakDesk({
    "kata.json": "{}",
    "check.ts": `export const check = ({ expected, actual }) =>
  actual.trim().split(" ")[0] === expected.trim();`,
  });
  const program = (words: string) =>
    `const all = require("fs").readFileSync(0, "utf8").trim().split(/\\s/).slice(1);
const answer = 2 * Math.max(...all);
console.log(${words});`;
  desk.write({ "backward.js": program(`"end", answer`), "inside.js": program(`"a", answer, "b"`) });
  assert.match((await desk.json(["peak", "backward.js"])).diagnosis, /their order is not/);
  assert.equal((await desk.json(["peak", "inside.js"])).diagnosis, null);
});

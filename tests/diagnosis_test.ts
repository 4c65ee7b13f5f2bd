import assert from "node:assert/strict";
import { ONE_CASE, tinyDesk } from "./add_kata.ts";
import { type Desk, needing } from "./harness.ts";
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

Deno.test("infinity is named where it stands for no answer, and explains every failure", async () => {
  using desk = peakDesk({
    "fixtures/secret/none.in": "1\n50\n",
    "fixtures/secret/none.out": "-1\n",
  });
  const giving = (none: string) => `all[0] === 50 ? ${none} : 2 * Math.max(...all)`;
  assert.match(await diagnosisOf(desk, giving("Infinity")), /infinity where -1 is wanted/);
  assert.match(await diagnosisOf(desk, giving("2 ** 31 - 1")), /2147483647, .* where -1 is wanted/);
  assert.equal(await diagnosisOf(desk, giving("12345")), null);
  assert.equal(await diagnosisOf(desk, `all[0] === 6 ? 7 : ${giving("Infinity")}`), null);
});

Deno.test("a slow method is named only if it is slow where the attempt is", async () => {
  const slowIf = (test: string) =>
    `function solution(all) { while (${test}); return 2 * Math.max(...all); }`;
  const diagnosisBeside = async (known: string) => {
    using desk = peakDesk({
      "wrong/slow.js": `// TLE: Too many steps.\n${slowIf(known)}`,
      "fixtures/secret/long.in": "9\n1 2 3 4 5 6 7 8 9\n",
      "fixtures/secret/long.out": "18\n",
    });
    desk.write({ "attempts/peak.js": slowIf("all.length > 8") });
    const { verdict, diagnosis } = await desk.json(["peak", "--time-limit", "200"]);
    assert.equal(verdict, "TLE");
    return diagnosis;
  };
  assert.match(await diagnosisBeside("all.length > 8"), /If it is yours: Too many steps/);
  assert.equal(await diagnosisBeside("all.length > 3"), null, "the attempt is quick on 4 numbers");
  assert.equal(await diagnosisBeside("all.length > 9"), null, "the method is quick on 9 numbers");
});

const ENDLESS = [
  ["r.py", "def solution(a, b):\n    return solution(a + 1, b) + 1", "python3"],
  ["r.js", "function solution(a, b) {\n  return solution(a + 1, b) + 1;\n}"],
  [
    "R.java",
    "class R { static int f(int a) {\n return f(a + 1) + 1; }\n" +
    "public static void main(String[] words) { f(1); } }",
    "javac",
  ],
];
for (const [file, source, ...tools] of ENDLESS) {
  Deno.test(needing(`endless recursion in ${file} is named, with its line`, ...tools), async () => {
    using desk = tinyDesk();
    const report = await desk.json(["add", desk.write({ [file]: source }), ...ONE_CASE]);
    assert.match(report.diagnosis, /recursion on line 2 went too deep/);
  });
}

Deno.test(needing("a limit that top-level code hits is blamed on it", "python3"), async () => {
  using desk = tinyDesk();
  const attempts = {
    "a.py": "def solution(a, b): return a + b\nhoard = [[1] * 1000 for _ in range(10**6)]",
    "a.js": "const solution = (a, b) => a + b;\nfor (;;);",
    "b.py": "def solution(a, b): return [[1] * 1000 for _ in range(10**6)]",
  };
  for (const [file, source] of Object.entries(attempts)) {
    const flags = [...ONE_CASE, "--time-limit", "500", "--memory-limit", "80"];
    const { verdict, diagnosis } = await desk.json([
      "add",
      desk.write({ [file]: source }),
      ...flags,
    ]);
    assert.match(verdict, /[TM]LE/);
    assert.equal(/while the file was loading/.test(diagnosis), file !== "b.py", diagnosis);
    assert.doesNotMatch(String(diagnosis), /recursion/);
  }
});

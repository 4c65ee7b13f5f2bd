import assert from "node:assert/strict";
import { ownKata, tinyDesk } from "./add_kata.ts";
import { Desk, finished, FIXTURES, onLinux } from "./harness.ts";

/** Does what its input's first number says: 0 adds, 1 loops, 2 is wrong, 3 waits for a file. */
const MOODY = `my ($mood, $other) = split " ", <STDIN>;
1 while $mood == 1;
select undef, undef, undef, 0.02 while $mood == 3 && !-e $ARGV[0];
say $mood == 2 ? 0 : $mood + $other;`;

/** Each case is its mood and its size in KB. */
function casesOf(cases, folder = "some") {
  return Object.fromEntries(cases.flatMap(([mood, kb], at) => [
    [`${folder}/${at}.in`, `${mood} 1\n${"0".repeat(kb * 1000 + 9 - at)}`],
    [`${folder}/${at}.out`, `${mood + 1}`],
  ]));
}

const RUN = ["add", "moody.pl", "--cases", "some", "--time-limit", "60", "--jobs", "1", "-v"];
const verdictsIn = ({ stdout }) => stdout.match(/(?<=^ +\S*\d +)[A-Z]{2,4}\b/gm).join(" ");

Deno.test("after two time-outs, cases at least as large are skipped, unless all are wanted", async () => {
  using desk = tinyDesk();
  const cases = [[0, 0], [1, 10], [1, 20], [1, 20], [0, 30], [2, 12], [0, 0]];
  desk.write({ "moody.pl": MOODY, ...casesOf(cases) });
  const [usual, all, junit, json] = await Promise.all([
    desk.run(RUN),
    desk.run([...RUN, "--all-cases"]),
    desk.run([...RUN, "--junit", "report.xml"]),
    desk.json(RUN),
  ]);
  assert.equal(verdictsIn(usual), "AC TLE TLE SKIP SKIP WA AC");
  assert.match(usual.stdout, /Skipped after two time-outs: 2 cases.*\n.* --all-cases\n/);
  const whole = [verdictsIn(all), verdictsIn(junit), json.cases.map((c) => c.verdict).join(" ")];
  assert.deepEqual(whole, Array(3).fill("AC TLE TLE TLE AC WA AC"));
  assert.doesNotMatch(all.stdout, /Skipped/);
});

Deno.test("small cases count as one size, and the run is recorded as a time-out", async () => {
  using desk = new Desk({ katas: "katas" });
  const files = casesOf([[1, 0], [1, 0], [1, 0], [1, 0]], "fixtures/secret");
  desk.write({ "moody.pl": MOODY, ...ownKata({ ...files, "fixtures/1.in": "0 3" }) });
  const run = await desk.run(["own", "moody.pl", "--time-limit", "200", "--jobs", "1", "-v"]);
  assert.equal(verdictsIn(run), "AC TLE TLE SKIP SKIP");
  const [{ verdict, passed, total, failedCase }] = (await desk.json(["history", "own"])).runs;
  assert.deepEqual([verdict, passed, total, failedCase], ["TLE", 1, 5, "secret/0"]);
});

Deno.test("a fault in a case that would be skipped still outranks the time-outs", async () => {
  using desk = tinyDesk();
  const file = desk.write({
    "loops.ts": "export function solution(a: number, b: number) { while (a); return b; }",
    ...{ "some/0.in": "1 1", "some/0.out": "2", "some/1.in": "1 1", "some/1.out": "2" },
    ...{ "some/2.in": "x".repeat(9000), "some/2.out": "2" },
  });
  assert.equal(verdictsIn(await desk.run(RUN.with(1, file))), "TLE TLE JE");
});

Deno.test(onLinux("near misses that pass alone cause no skipping", "gcc"), async () => {
  using desk = tinyDesk();
  desk.write(casesOf([[0, 10], [0, 10], [0, 10], [0, 10]]));
  // The first two runs, and no others, end just past the limit.
  const burner = desk.write({
    "burn.c": `#include <stdio.h>
      #include <time.h>
      int main(int count, char **words) {
        FILE *runs = fopen(words[1], "a");
        long before = ftell(runs), slow = words[2][0] - '0';
        fputc('.', runs);
        while (before < slow && clock() < 220000);
        puts("1");
      }`,
  });
  const run = async (slowRuns) => {
    const words = [...RUN.with(1, burner).with(5, "200"), "--", desk.path(slowRuns), slowRuns];
    return [verdictsIn(await desk.run(words)), desk.read(slowRuns).length];
  };
  assert.deepEqual(await run("2"), ["AC AC AC AC", 6]);
  assert.deepEqual(await run("9"), ["TLE TLE SKIP SKIP", 4]);
});

Deno.test("the first failure is told while later cases still run", async () => {
  using desk = tinyDesk();
  desk.write({ "moody.pl": MOODY, ...casesOf([[0, 0], [2, 0], [3, 0]]) });
  const judge = desk.start([...RUN.with(5, "20000"), "--", desk.path("go")]);
  const reader = judge.stderr.getReader();
  assert.equal(
    new TextDecoder().decode((await reader.read()).value),
    "  ✗ cases/1: Wrong answer\n",
  );
  reader.releaseLock();
  desk.write({ go: "" });
  assert.equal(verdictsIn(await finished(judge)), "AC WA AC");
});

Deno.test("time-outs on small cases do not hide what the other small cases show", async () => {
  using desk = tinyDesk();
  desk.write({
    "high.pl": 'my ($x, $y) = split " ", <STDIN>; 1 while $x == 1; say $x + $y + 1;',
    ...casesOf([[1, 0], [1, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0], [1, 10]]),
  });
  const { stdout } = await desk.run(RUN.with(1, "high.pl"));
  assert.match(stdout, /Skipped after two time-outs[^]*Every answer is one too high/);
});

Deno.test("where there are points to earn, no case is skipped", async () => {
  using desk = tinyDesk();
  const words = [`${FIXTURES}/packages/half`, "--run", "while :; do :; done", "--time-limit", "20"];
  const { stdout } = await desk.run([...words, "--jobs", "1", "-v"]);
  assert.equal(verdictsIn({ stdout }), "TLE TLE TLE TLE");
});

Deno.test("an endless loop costs one round of time-outs, though the largest case runs early", async () => {
  using desk = new Desk();
  const file = desk.write({ "a.js": "function solution(numbers) { for (;;); }" });
  const words = ["lone-number", file, "--time-limit", "1000", "--jobs", "2", "-v"];
  assert.match((await desk.run(words)).stdout, /^ +longest-line +SKIP/m);
});

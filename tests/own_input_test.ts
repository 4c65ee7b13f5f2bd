/** `--input` and `--tolerance`. */
import assert from "node:assert/strict";
import { Desk, exists, finished } from "./harness.ts";

const THIRDS = 'for (1 .. <STDIN>) { printf "%.4f\\n", $_ / 3 }';

function thirdsDesk() {
  const desk = new Desk();
  desk.write({ "thirds/1.in": "1\n", "thirds/1.out": "0.33333333\n", "a.pl": THIRDS });
  return desk;
}

Deno.test("--tolerance loosens one run, which solves nothing", async () => {
  using desk = thirdsDesk();
  desk.write({ "refuse.pl": "exit 1;" });
  const run = (...flags) => desk.run(["./thirds", "a.pl", ...flags]);
  const [loose, tight, checked, mistyped] = await Promise.all([
    run("--tolerance", "1e-4"),
    run("--tolerance", "1e-5"),
    run("--tolerance", "1e-4", "--checker", "refuse.pl"),
    run("--tolerance", "1e6"),
  ]);
  assert.deepEqual([loose.code, tight.code, checked.code, mistyped.code], [0, 1, 0, 2]);
  assert.match(loose.stdout, /Only a run under the kata's own/);
  assert.match(mistyped.stderr, /must be a number below 1/);
});

Deno.test("--input shows the whole output, and judges it only where an answer is known", async () => {
  using desk = thirdsDesk();
  desk.write({
    "many.txt": "\uFEFF300\r\n",
    "same.txt": " 1",
    "own.in": "3\n",
    "own.ans": ".3333 0.6667 1.0000",
  });
  const run = (input) => desk.json(["./thirds", "a.pl", "--input", input, "--tolerance", "0"]);
  const [many, same, own] = await Promise.all(["many.txt", "same.txt", "own.in"].map(run));
  assert.deepEqual([many, same, own].map(({ verdict, code }) => [verdict, code]), [[null, 0], [
    "WA",
    1,
  ], ["AC", 0]]);
  assert.equal(many.output.split("\n")[299], "100.0000");
  assert.ok(!exists(desk.path("attempts/history.sqlite")));

  desk.write({ "elsewhere/b.pl": THIRDS });
  const child = desk.start(["elsewhere/b.pl", "--input", "-"], { stdin: "piped" });
  await new Blob(["300"]).stream().pipeTo(child.stdin);
  const { stdout, code } = await finished(child);
  assert.match(stdout, /^0\.3333\n(.*\n){298}100\.0000\n\n {2}Finished on standard input/m);
  assert.equal(code, 0);
});

Deno.test("a call is laid out in the lines that the kata's validator wants", async () => {
  using desk = new Desk();
  desk.write({
    room: "dimensions = [3, 2], your_position = [1, 1], guard_position = [2, 1], distance = 4",
  });
  const { verdict, output } = await desk.json(["beam", "--input", "room"]);
  assert.deepEqual([verdict, output], ["AC", "7\n"]);
});

Deno.test("--input takes a call, which the reference answers if the statement allows it", async () => {
  using desk = new Desk();
  desk.write({
    "a.js": "const twoSum = (nums, target) => [0, 1];",
    "valid": "nums = [1, 7, 9], target = 16",
    "invalid": "nums = [1, 7], target = 3",
    "misfit": "nums = 3",
  });
  const run = (input) => desk.run(["two-sum", "a.js", "--input", input]);
  const [valid, invalid, misfit] = await Promise.all(["valid", "invalid", "misfit"].map(run));
  assert.match(valid.stdout, /Wrong answer on valid[^]*expected +\[1, 2\]\n +got +\[0, 1\]/);
  assert.match(invalid.stdout, /Finished on invalid[^]*got +\[0, 1\][^]*does not allow this input/);
  assert.deepEqual([misfit.code, /misfit: /.test(misfit.stderr)], [2, true]);
});

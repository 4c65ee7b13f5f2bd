import assert from "node:assert/strict";
import { dirname } from "node:path";
import { Desk, exists, needing } from "./harness.ts";

const READ = "n = int(input()); a = list(map(int, input().split()))\n";
const generator = (seed = "seed", n = "random.randint(2, size + 1)") =>
  `import random, sys
seed, size = map(int, sys.argv[1:]); random.seed(${seed})
n = ${n}; print(n); print(*[random.randint(-9, 9) for _ in range(n)])`;
/** The largest of N numbers. The wrong one starts at 0. */
const FILES = {
  "wrong.py": `${READ}print(max(0, *a))`,
  "right.py": `${READ}print(sorted(a)[-1])`,
  "slow.py": `${READ}print(max(a))`,
  "make.py": generator(),
  "valid.py": `${READ}assert 1 <= n == len(a) <= 12 and min(a) >= -9\nraise SystemExit(42)`,
};
const SUPPLIED = ["--brute", "slow.py", "--generator", "make.py", "--seed", "1"];

Deno.test(needing("stress takes the user's own files", "python3"), async (test) => {
  using desk = new Desk();
  const stress = (words: string[], changes = {}) => {
    desk.write({ ...FILES, ...changes });
    return desk.json(["stress", ...words]);
  };

  await test.step("with no kata and no validator, the smallest failure is kept", async () => {
    const changes = { "make.py": generator("seed", "random.randint(1, 6)") };
    const { code, counterexample } = await stress(["wrong.py", ...SUPPLIED], changes);
    assert.equal(code, 1);
    assert.match(counterexample.input, /^1\n-\d\n$/);
    assert.match(counterexample.notShrunk, /no validator/);
    assert.equal(desk.read(counterexample.file), counterexample.input);
    assert.ok(counterexample.file.startsWith(desk.path("attempts/stress/")));
  });

  await test.step("problems in folders of one name keep their counterexamples apart", async () => {
    const folders = new Set();
    for (const attempt of ["abc100/a/main.py", "abc101/a/main.py"]) {
      const { counterexample } = await stress([attempt, ...SUPPLIED, "--max-size=1"], {
        [attempt]: "print(100)",
        "make.py": "print(1, 5, sep='\\n')",
      });
      folders.add(dirname(counterexample.file));
    }
    assert.equal(folders.size, 2);
  });

  await test.step("a validator shrinks it, and in a folder it becomes an own case", async () => {
    const folder = {
      "max/1.in": "1\n5\n",
      "max/1.out": "5\n",
      "max/generate.py": FILES["make.py"],
      "max/solution.py": FILES["slow.py"],
    };
    const { counterexample } = await stress(["max", "wrong.py", "--validator", "valid.py"], folder);
    assert.deepEqual([counterexample.input, counterexample.expected], ["1\n-1\n", "-1\n"]);
    assert.equal(desk.read("attempts/max/cases/stress-1.in"), "1\n-1\n");
  });

  await test.step("a folder needs no cases, and a generator's habits are named", async () => {
    const { code, warnings } = await stress(["loose/a.py", "--budget=1", "--tolerance=1e-3"], {
      "loose/a.py": `${READ}print(max(a) + 1e-5)`,
      "loose/generate.py": generator("7"),
      "loose/validate.py": "1 / 0",
      "loose/solution.py": `${READ}print(float(max(a)))`,
    });
    assert.equal(code, 0);
    assert.match(warnings[0], /generate\.py ignores its seed, and prints the same input/);
    assert.match(warnings[1], /validator refuses every input.*ZeroDivisionError/);
    const strict = await stress(["loose/a.py", "--validator=valid.py"]);
    assert.match(strict.diagnosis, /within 1e-[45] of the expected.*--tolerance X/);
  });

  await test.step("an input that is too large for the validator blames nobody", async () => {
    const { counterexample, notes } = await stress(["a.py", ...SUPPLIED, "--validator=valid.py"], {
      "a.py": `${READ}print(max(a) + (n > 8))`,
      "slow.py": `${READ}assert n <= 12\nprint(max(a))`,
      "make.py": generator("seed", "size"),
    });
    assert.equal(counterexample.input, "9\n0 0 0 0 0 0 0 0 0\n");
    assert.match(notes[0], /the validator refused an input/);
  });

  await test.step("a crash of another file is that file's", async () => {
    for (const [file, whose] of [["slow.py", "brute force"], ["make.py", "generator"]]) {
      const { code, error } = await stress(["right.py", ...SUPPLIED], { [file]: "1 / 0" });
      assert.equal(code, 2);
      assert.match(error.message, new RegExp(`^${file}: [^]*ZeroDivision[^]*the ${whose}'s fault`));
    }
    const { error } = await stress(["slow.py", ...SUPPLIED]);
    assert.match(error.message, /tested against itself/);
    assert.ok(!exists(desk.path("attempts/history.sqlite")));
  });
});

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { tinyDesk } from "./add_kata.ts";
import { exists, FIXTURES, needing } from "./harness.ts";

const PACKAGES = join(FIXTURES, "packages");

/** A desk with a copy of one of the packages, and `files` written over it. */
function deskWith(name, files = {}) {
  const desk = tinyDesk();
  cpSync(join(PACKAGES, name), desk.path(name), { recursive: true });
  if (Object.keys(files).length > 0) desk.write(files);
  return desk;
}

Deno.test(
  needing("a package's points go by group, and only all of them solve it", "python3"),
  async () => {
    using desk = deskWith("half", { "loud.py": 'print("HALF", int(input()) / 2)\n' });
    const partial = await desk.json(["half", "loud.py"]);
    // Only secret/odd, which secret/odd/large inherits from, minds the letter case.
    assert.deepEqual(partial.cases.map(({ verdict }) => verdict), ["AC", "AC", "AC", "WA"]);
    assert.deepEqual([partial.code, partial.verdict, partial.score], [1, "WA", 30]);
    assert.equal(partial.points.max, 100);
    const { code, stdout } = await desk.run(["half", "half/submissions/accepted/near.py"]);
    assert.equal(code, 0);
    assert.match(stdout, /warning: half\/problem.yaml is not valid YAML at line 1/);
    assert.match(stdout, /s is derived from its submissions/);
    assert.match(stdout, /secret\/even +2\/2 +30 of 30 points[^]*100 of 100 points/);
  },
);

Deno.test(
  needing("a custom validator gets its group's flags, and explains", "python3"),
  async () => {
    using desk = deskWith("split");
    const { cases, timeLimitMs } = await desk.json([
      "split",
      "split/submissions/wrong_answer/one.py",
    ]);
    assert.deepEqual(cases.map(({ verdict }) => verdict), ["AC", "WA"]);
    assert.equal(cases[1].reason, "wanted two parts of 100, each at least 2");
    assert.equal(timeLimitMs, 4500);
  },
);

Deno.test(needing("verify holds each submission to its folder's verdict", "python3"), async () => {
  using desk = deskWith("split", {
    "split/submissions/wrong_answer/right.py": "print(3, int(input()) - 3)\n",
  });
  const { code, problems } = await desk.json(["verify", "./split"]);
  assert.equal(code, 1);
  assert.deepEqual(problems.map(({ file }) => file.split("/").at(-1)), ["right.py"]);
});

Deno.test(
  needing("a validator that gives no verdict is the package's fault", "python3"),
  async () => {
    using desk = deskWith("split", { "split/output_validator/validate.py": "print('fine')\n" });
    const { code, verdict, cases } = await desk.json([
      "split",
      "split/submissions/accepted/two.py",
    ]);
    assert.deepEqual([code, verdict], [2, "JE"]);
    assert.match(cases[0].reason, /validate\.py: it ended with exit code 0/);
  },
);

const VALIDATORS = {
  "TypeScript": {
    "check.ts": `const said = await new Response(Deno.stdin.readable).text();
      Deno.writeTextFileSync(Deno.args[2] + "judgemessage.txt", "differs");
      Deno.exit(said === Deno.readTextFileSync(Deno.args[1]) ? 42 : 43);`,
  },
  "scripts": {
    "build": "cp compare run\n",
    "compare": '#!/bin/sh\n[ "$(cat)" = "$(cat "$2")" ] && exit 42\necho differs >&2; exit 43\n',
  },
  "several C files": {
    "first.c":
      '#include <stdio.h>\nint first(FILE *in) { int n = 0; fscanf(in, "%d", &n); return n; }',
    "judge.c": `#include <stdio.h>\nint first(FILE *);\nint main(int count, char **words) {
      fputs("differs", stderr); return first(stdin) == first(fopen(words[2], "r")) ? 42 : 43; }`,
  },
};
for (const [kind, files] of Object.entries(VALIDATORS)) {
  Deno.test(needing(`a validator may be ${kind}`, "cc"), async () => {
    using desk = deskWith("split");
    Deno.removeSync(desk.path("split/output_validator/validate.py"));
    for (const [name, text] of Object.entries(files)) {
      desk.write({ [`split/output_validator/${name}`]: text });
    }
    const { cases } = await desk.json(["split", "--run", "echo 2 3"]);
    assert.deepEqual(cases.map(({ verdict, reason }) => [verdict, reason]), [["AC", null], [
      "WA",
      "differs",
    ]]);
  });
}

Deno.test(
  needing("a valid answer that scores below the maximum is no solve", "python3"),
  async () => {
    using desk = deskWith("split", {
      "split/problem.yaml": "problem_format_version: 2025-09\ntype: scoring\n",
      "split/output_validator/validate.py":
        'import sys\nopen(sys.argv[3] + "score_multiplier.txt", "w").write(input())\nsys.exit(42)\n',
    });
    const partial = await desk.json(["split", "--run", "echo 0.25"]);
    assert.deepEqual([partial.code, partial.verdict, partial.score], [1, "WA", 25]);
    const full = await desk.json(["split", "--run", "echo 1"]);
    assert.deepEqual([full.code, full.verdict, full.score], [0, "AC", 100]);
  },
);

Deno.test(
  needing("a package's own code runs in the sandbox", "python3", "bwrap"),
  async () => {
    using desk = deskWith("split");
    const leaving = (mark) =>
      `try: open(${JSON.stringify(desk.path(mark))}, "w")\nexcept OSError: pass\n`;
    desk.write({
      "split/output_validator/validate.py": `${leaving("by-validator")}exit(42)\n`,
      "split/submissions/accepted/two.py": leaving("by-submission"),
      "mine.py": leaving("by-me"),
    });
    assert.equal((await desk.json(["split"])).verdict, "AC");
    assert.equal((await desk.json(["split", "mine.py"])).verdict, "AC");
    const marks = ["by-validator", "by-submission", "by-me"].map((mark) => exists(desk.path(mark)));
    assert.deepEqual(marks, [false, false, true]);
  },
);

Deno.test("plain folders are judged as oj and cf-tool leave them", async () => {
  using desk = tinyDesk();
  desk.write({
    "a/test/sample-1.in": "1\n",
    "a/test/sample-1.out": "1\n",
    "a/in1.txt": "2\r\n",
    "a/ans1.txt": "2\r\n",
    "a/big.IN": "3\n",
    "a/big.ANS": "4\n",
  });
  // "a" is also part of a kata's name.
  const { kata, cases } = await desk.json(["a", "--run", "cat"]);
  assert.equal(kata, "a");
  assert.deepEqual(cases.map(({ name, verdict }) => `${name} ${verdict}`), [
    "cases/big WA",
    "cases/in1 AC",
    "test/sample-1 AC",
  ]);
  assert.match((await desk.json(["./a"])).error.message, /no reference solution.*no attempt/);
  desk.write({ "a/in2.txt": "5\n" });
  assert.match(
    (await desk.json(["./a", "--run", "cat"])).error.message,
    /in2.txt: it has no ans2.txt/,
  );
});

Deno.test(
  needing("a testlib checker decides by its exit status, unless it crashes", "python3"),
  async () => {
    using desk = tinyDesk();
    desk.write({
      "check.py": `import sys
given, output, answer = (open(path).read().strip() for path in sys.argv[1:])
assert output == "said" and answer == "wanted"
print("status", given, file=sys.stderr)
sys.exit(int(given))\n`,
      "hook.ts": "export function check() { return false; }\n",
      ...Object.fromEntries(
        [0, 1, 2, 3].flatMap((n) => [[`p/${n}.in`, `${n}\n`], [`p/${n}.out`, "wanted\n"]]),
      ),
    });
    const judge = (command, checker) => desk.json(["./p", "--run", command, "--checker", checker]);
    const { cases } = await judge("echo said", "check.py");
    assert.deepEqual(cases.map(({ verdict }) => verdict), ["AC", "WA", "WA", "JE"]);
    assert.equal(cases[1].reason, "status 1");
    assert.equal((await judge("echo other", "check.py")).cases[0].verdict, "JE");
    assert.match((await judge("echo said", "hook.ts")).error.message, /is a kata's hook/);
  },
);

/** A crash names its line. languages/crashes_test.ts has the other languages. */
import assert from "node:assert/strict";
import { needing } from "./harness.ts";
import { CHECKED, deskWith, lineOf } from "./sum_problem.ts";

const SLIPS_IN_C = `#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
int table[3];
int read_from(int *place) {
  return *place; // null
}
int main(int count, char **words) {
  int n, *block = malloc(12);
  scanf("%d", &n);
#ifdef LOCAL
  fputs("local\\n", stderr);
#endif
  switch (*words[1]) {
    case 'n': n = read_from(n == 3 ? NULL : &n); break; // caller
    case 'o': n *= 1000000000; break; // overflow
    case 't': table[n] = 1; break; // table
    case 'b': block[n] = 1; break; // block
    case 'a': assert(n == 4); break; // assert
    case 'f': for (n *= 1000000000;;) printf("%99999d", n); // flood
    case 'w': n = 0;
  }
  printf("%d\\n", 2 * n);
}`;

for (const compiler of ["gcc", "clang"]) {
  Deno.test(needing(`${compiler}: a checking build finds the line`, compiler), async (t) => {
    using desk = deskWith("my sum.c", SLIPS_IN_C);
    const build = [compiler, "-O2", "-o", "{binary}", "{source}"];
    desk.write({ "attempts/languages.json": JSON.stringify({ c: { build } }) });
    const judge = (slip, ...flags) =>
      desk.json(["./sum", "my sum.c", ...flags, "--", slip], CHECKED);
    const at = (mark, cause) => (
      { file: desk.path("my sum.c"), line: lineOf(SLIPS_IN_C, `// ${mark}`), cause }
    );

    await t.step("of a crash, after the verdict", async () => {
      const { stdout, code } = await desk.run(["./sum", "my sum.c", "--", "a"], CHECKED);
      const { line } = at("assert", "");
      assert.match(
        stdout,
        new RegExp(`Runtime error[^]*line ${line}: assert\\(n == 4\\) fails\\n`),
      );
      assert.doesNotMatch(stdout, /local/);
      assert.equal(code, 1);
    });
    await t.step("of a wrong answer, if there is one", async () => {
      const [overflows, isWrong] = [await judge("o"), await judge("w")];
      assert.deepEqual([overflows.verdict, isWrong.verdict], ["WA", "WA"]);
      assert.deepEqual(overflows.cases[0].fault, at("overflow", "3 * 1000000000 overflows int"));
      assert.equal(isWrong.cases[0].fault, undefined);
    });
    await t.step("on an input with no answer, whose flood of output is held back", async () => {
      desk.write({ "mine.txt": "3\n" });
      const { stdout } = await desk.run(["my sum.c", "--input", "mine.txt", "--", "f"], CHECKED);
      assert.ok(stdout.length < 2000);
      assert.match(stdout, new RegExp(`Output limit[^]*line ${at("flood", "").line}: 3 \\* 1`));
    });
    await t.step("--sanitize fails what would pass, and defines LOCAL", async () => {
      for (
        const [mark, cause] of [
          ["table", "index 3 of an array of 3"],
          ["block", "an access past the end of a block of 12 bytes"],
          ["null", "a null pointer is followed"],
        ]
      ) {
        const [{ verdict, fault, stderr }] = (await judge(mark, "--sanitize")).cases;
        assert.deepEqual([verdict, fault, stderr], ["RE", at(mark, cause), "local\n"]);
      }
    });
    await t.step("--sanitize solves nothing, even under the usual limits", async () => {
      const limits = ["--time-limit", "2000", "--memory-limit", "1024"];
      const { stdout } = await desk.run(["./sum", "my sum.c", "--sanitize", ...limits, "--", "-"]);
      assert.match(stdout, /Accepted[^]*Only a run under the kata's own/);
    });
  });
}

Deno.test(needing("C++: an index past the end of a vector is named", "g++"), async () => {
  const source = `#include <cstdio>
#include <vector>
int main() {
  std::vector<int> five(5);
  std::printf("%d\\n", 6 + 0 * five[5]); // HERE
}`;
  using desk = deskWith("a.cpp", source);
  const { stdout } = await desk.run(["./sum", "a.cpp", "--sanitize"]);
  assert.match(
    stdout,
    new RegExp(`error.*\\n +line ${lineOf(source)}: index 5 of a vector of 5\\n`),
  );
});

Deno.test(
  needing("without sanitizers the verdict stands alone, and --sanitize says why", "gcc"),
  async () => {
    using desk = deskWith("a.c", SLIPS_IN_C);
    desk.write({
      "cc":
        `#!/bin/sh\ncase "$*" in *sanitize*) echo "ld: cannot find -lasan" >&2; exit 1;; esac\nexec gcc "$@"`,
      "attempts/languages.json": JSON.stringify({
        c: { build: [desk.path("cc"), "-o", "{binary}", "{source}"] },
      }),
    });
    Deno.chmodSync(desk.path("cc"), 0o755);
    const quiet = await desk.run(["./sum", "a.c", "--", "a"], CHECKED);
    assert.equal(quiet.code, 1);
    assert.doesNotMatch(quiet.stdout + quiet.stderr, /checking build|asan/);
    const asked = await desk.run(["./sum", "a.c", "--sanitize"]);
    assert.deepEqual([asked.code, /needs the sanitizers of/.test(asked.stderr)], [2, true]);
  },
);

Deno.test(needing("a thread's crash in a module names both lines", "python3"), async () => {
  using desk = deskWith(
    "a.py",
    "import threading, lib\nthreading.Thread(target=lambda: lib.f()).start()",
  );
  desk.write({ "lib.py": "def f(): 1 // 0" });
  const { stdout } = await desk.run(["./sum", "a.py"]);
  assert.match(stdout, /Wrong answer.*\n +lib\.py, line 1: ZeroDiv.*\n.*\n +called from line 2\n/);
});

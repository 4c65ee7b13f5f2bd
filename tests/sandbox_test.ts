import assert from "node:assert/strict";
import { judged, ONE_CASE, ownKata, program, tinyDesk } from "./add_kata.ts";
import { Desk, exists, needing, TINY_KATAS } from "./harness.ts";

const SOLUTION = `${TINY_KATAS}/add/solution.ts`;
const ANSWER = `${TINY_KATAS}/add/fixtures/1.out`;

Deno.test(
  needing(
    "the sandbox hides the network, the home folder, the answers and the environment",
    "bwrap",
    "python3",
  ),
  async () => {
    using desk = tinyDesk();
    using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    const files = [desk.write({ "planted.txt": "secret" }), SOLUTION, ANSWER];
    const reached = async (...flags) => {
      const args = [
        "add",
        program("sandbox/probe.py"),
        ...ONE_CASE,
        ...flags,
        "--",
        `${listener.addr.port}`,
        ...files,
      ];
      return (await desk.json(args, { env: { PLANTED_SECRET: "1" } })).cases[0].stderr;
    };
    assert.equal(await reached(), `reached: ${files.join(" ")} network environment\n`);
    assert.equal(await reached("--sandbox"), "reached:\n");
  },
);

Deno.test(
  needing(
    "an attempt cannot import the reference or include an answer, but may import its own files",
    "bwrap",
    "gcc",
  ),
  async () => {
    using desk = new Desk({ katas: "katas" });
    desk.write(
      ownKata({
        "solution.ts": Deno.readTextFileSync(SOLUTION),
        "kata.json": Deno.readTextFileSync(`${TINY_KATAS}/add/kata.json`),
      }),
    );
    desk.write({
      "imports.ts":
        'import { solution as theirs } from "./katas/own/solution.ts";\nexport const solution = theirs;',
      "katas/own/mine.ts":
        'import { solution as theirs } from "./solution.ts";\nexport const solution = theirs;',
      "includes.c":
        '#include <stdio.h>\nint main() { printf("%d",\n#include "katas/own/fixtures/1.out"\n); }',
      "honest.c": '#include <stdio.h>\n#include "three.h"\nint main() { printf("%d", THREE); }',
      "three.h": "#define THREE 3",
    });
    for (const file of ["imports.ts", "katas/own/mine.ts", "includes.c"]) {
      assert.equal((await desk.json(["own", file])).verdict, "AC", file);
      assert.equal((await desk.json(["own", file, "--sandbox"])).verdict, "CE", file);
    }
    assert.equal((await desk.json(["own", "honest.c", "--sandbox"])).verdict, "AC");
    assert.equal(
      (await desk.json(["own", "--sandbox", "--run", "cat katas/own/fixtures/1.out"])).verdict,
      "RE",
    );
  },
);

for (
  const [file, ...tools] of [
    ["function.ts"],
    ["node_dev_stdin.js"],
    ["add.sh"],
    ["function.py", "python3"],
    ["add.rs", "rustc"],
    ["add.go", "go"],
    ["any-name.java", "javac"],
    ["add.pl", "perl"],
  ]
) {
  Deno.test(needing(`${file} is accepted in the sandbox`, "bwrap", ...tools), async () => {
    const report = await judged(`right/${file}`, ["--sandbox"]);
    assert.equal(report.verdict, "AC", JSON.stringify(report));
  });
}

Deno.test(
  needing("limits, signals and measurements hold in the sandbox", "bwrap", "gcc"),
  async () => {
    const one = async (name, ...flags) =>
      (await judged(name, [...ONE_CASE, "--sandbox", ...flags])).cases[0];
    const large = await one("processes/allocates.c", "--memory-limit", "20", "--", "30");
    assert.equal(large.verdict, "MLE");
    assert.ok((await one("processes/burns.c", "--", "50")).cpuMs >= 50);
    assert.equal((await one("processes/loops.c", "--time-limit", "100")).verdict, "TLE");
    assert.match((await one("output/prints_then_crashes.c")).reason, /SIGSEGV/);
    assert.equal((await one("sandbox/many_children.c")).verdict, "RE");
  },
);

Deno.test(needing("a kata's hooks and generator are confined too", "bwrap", "perl"), async () => {
  using desk = new Desk({ katas: "katas" });
  const peek =
    `try { Deno.readTextFileSync("fixtures/1.out"); return "saw it"; } catch { return true; }`;
  desk.write(ownKata({ "check.ts": `export function check() { ${peek} }` }));
  assert.equal((await desk.json(["own"])).cases[0].reason, "saw it");
  assert.equal((await desk.json(["own", "--sandbox"])).verdict, "AC");
});

Deno.test("where the sandbox cannot work, nothing is run", async () => {
  using desk = tinyDesk();
  Deno.chmodSync(
    desk.write({ "bin/bwrap": "#!/bin/sh\necho no namespaces here >&2; exit 1" }),
    0o755,
  );
  for (
    const [PATH, reason] of [["/nowhere", /not installed|needs Linux/], [
      desk.path("bin"),
      /no namespaces here|needs Linux/,
    ]]
  ) {
    const { code, error } = await desk.json(["add", "--sandbox", "--run", ": >ran"], {
      env: { PATH },
    });
    assert.equal(code, 2);
    assert.match(error.message, reason);
  }
  assert.ok(!exists(desk.path("ran")));
});

Deno.test("without the sandbox, a Deno attempt may still only use its scratch folder", async () => {
  using desk = tinyDesk();
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const args = [
    ...ONE_CASE,
    "--",
    `${listener.addr.port}`,
    desk.write({ "planted.txt": "secret" }),
  ];
  assert.equal((await judged("sandbox/probe.ts", args)).cases[0].stderr, "allowed: scratch\n");
});

import assert from "node:assert/strict";
import { LANGUAGES } from "../judge/languages/built_in.ts";
import { isAlive, judged, ONE_CASE, program, tinyDesk } from "./add_kata.ts";
import { exists, finished, needing, onLinux, ROOT, until } from "./harness.ts";

const TIGHT = [...ONE_CASE, "--time-limit", "100"];

Deno.test(
  onLinux("a loop that ignores SIGTERM, or runs in a child, is stopped near the limit", "gcc"),
  async () => {
    for (const name of ["loops.c", "child_loops.sh"]) {
      const { cases: [{ verdict, cpuMs }] } = await judged(`processes/${name}`, TIGHT);
      assert.equal(verdict, "TLE");
      assert.ok(cpuMs > 100, `${name}: ${cpuMs}`);
    }
  },
);

Deno.test(onLinux("sleep meets the wall-clock backstop, but costs no CPU time"), async () => {
  const { cases: [asleep] } = await judged("processes/sleeps.sh", TIGHT);
  assert.equal(asleep.verdict, "TLE");
  assert.match(asleep.reason, /asleep or waiting/);
  using desk = tinyDesk();
  assert.equal((await desk.json(["add", "--run", "sleep 0.3; echo 3", ...TIGHT])).verdict, "AC");
});

Deno.test(onLinux("a near miss is run again, and a clear miss is not", "gcc"), async () => {
  using desk = tinyDesk();
  for (const [ms, verdict, runs] of [["330", "AC", "run\nrun\n"], ["5000", "TLE", "run\n"]]) {
    const flags = [...ONE_CASE, "--time-limit", "300", "--", ms, desk.path(ms)];
    assert.equal((await judged("processes/burns.c", flags)).verdict, verdict);
    assert.equal(desk.read(ms), runs);
  }
});

Deno.test(onLinux("more jobs than processors change no verdict", "gcc"), async () => {
  using desk = tinyDesk();
  for (let n = 0; n < 12; n++) {
    desk.write({ [`many/${n}.in`]: `${n} 1`, [`many/${n}.out`]: `${n + 1}` });
  }
  const flags = ["--cases", "many", "--jobs", "12", "--time-limit", "100", "--", "60"];
  const report = await desk.json(["add", program("processes/burns.c"), ...flags]);
  assert.equal(report.verdict, "AC");
  assert.ok(report.cases.every(({ cpuMs }) => cpuMs >= 60));
});

Deno.test(onLinux("the time of children that nobody waits for counts", "gcc"), async () => {
  const flags = [...ONE_CASE, "--time-limit", "200"];
  assert.equal((await judged("processes/ignores_children.c", flags)).verdict, "TLE");
});

function survivors(desk) {
  const pids = desk.read("pids").trim().split("\n").map(Number);
  assert.ok(pids.length >= 4);
  return pids.filter(isAlive);
}

Deno.test(onLinux("nothing survives a normal exit or a time-out", "setsid"), async () => {
  for (const [extra, verdict] of [[[], "AC"], [["hang"], "TLE"]]) {
    using desk = tinyDesk();
    const flags = [...TIGHT, "--", desk.path("pids"), ...extra];
    assert.equal((await judged("processes/leaves_children.sh", flags)).verdict, verdict);
    assert.deepEqual(survivors(desk), []);
  }
});

for (const signal of ["SIGINT", "SIGTERM", "SIGKILL"]) {
  Deno.test(
    onLinux(`${signal} to the judge leaves no candidate and no scratch folder`, "setsid"),
    async () => {
      using desk = tinyDesk();
      desk.write({ pids: "", "tmp/.keep": "" });
      const args = [
        "add",
        program("processes/leaves_children.sh"),
        "--json",
        "--time-limit",
        "60000",
        ...ONE_CASE,
      ];
      const judge = desk.start([...args, "--", desk.path("pids"), "hang"], {
        env: { TMPDIR: desk.path("tmp") },
      });
      await until(() => desk.read("pids").split("\n").length > 4, "the children");
      judge.kill(signal);
      const { code, stdout } = await finished(judge);
      if (signal === "SIGKILL") {
        // A daemon with no ties at all cannot be found by then, so this test ends it.
        const [child, daemon, loner, candidate] = desk.read("pids").split("\n").map(Number);
        await until(() => ![child, daemon, candidate].some(isAlive), "their end");
        Deno.kill(loner, "SIGKILL");
      } else {
        assert.deepEqual([code, JSON.parse(stdout).verdict], [130, "SKIP"]);
        assert.deepEqual(survivors(desk), []);
      }
      assert.deepEqual(Array.from(Deno.readDirSync(desk.path("tmp")), ({ name }) => name), [
        ".keep",
      ]);
    },
  );
}

Deno.test("Ctrl-Z does not leave a program running with no limit", async () => {
  using desk = tinyDesk();
  const judge = desk.start([
    "add",
    "--run",
    "touch began; while :; do :; done",
    "--json",
    ...TIGHT,
  ]);
  await until(() => exists(desk.path("began")), "the program");
  judge.kill("SIGTSTP");
  const { stdout, stderr } = await finished(judge);
  assert.equal(JSON.parse(stdout).verdict, "TLE");
  assert.match(stderr, /cannot pause/);
});

Deno.test("a program that kills its own group fails only its own case", async () => {
  const { cases } = await judged("processes/kills_its_group.sh", ["--jobs", "1"]);
  assert.deepEqual(cases.map(({ verdict }) => verdict), ["RE", "AC", "AC"]);
});

Deno.test("late in a long run, a signal to the whole group harms no other case", async () => {
  using desk = tinyDesk();
  for (let n = 0; n < 24; n++) {
    desk.write({ [`many/${n}.in`]: `${n}\n`, [`many/${n}.out`]: `${n}` });
  }
  const command = `read n; case $n in 9) trap "" TERM; kill 0 ;; 19) kill -9 0 ;; esac; echo $n`;
  const { cases } = await desk.json(["add", "--run", command, "--cases", "many", "--jobs", "1"]);
  assert.deepEqual(cases.map(({ verdict }) => verdict), Array(24).fill("AC").with(19, "RE"));
});

Deno.test(
  needing("a large input may be ignored, or read after much output", "python3"),
  async () => {
    using desk = tinyDesk();
    desk.write({ "big/1.in": "1 2\n" + "0 ".repeat(2_000_000), "big/1.out": "3" });
    for (const name of ["output/ignores_input.py", "processes/writes_before_reading.py"]) {
      assert.equal((await desk.json(["add", program(name), "--cases", "big"])).verdict, "AC");
    }
  },
);

for (const [file, ...tools] of [["deep.cpp", "g++"], ["deep.py", "python3"], ["deep.ts"]]) {
  Deno.test(needing(`${file} may recurse a million deep`, ...tools), async () => {
    const report = await judged(`processes/${file}`, ONE_CASE);
    assert.equal(report.verdict, "AC", JSON.stringify(report));
  });
}

Deno.test(onLinux("peak memory is the program's own, and a brief peak counts", "gcc"), async () => {
  const peak = async (megabytes) =>
    (await judged("processes/allocates.c", [...ONE_CASE, "--memory-limit", "20", "--", megabytes]))
      .cases[0];
  const [tiny, some, much] = [await peak("0"), await peak("16"), await peak("22")];
  assert.ok(tiny.memoryKb > 500 && tiny.memoryKb < 2500, `${tiny.memoryKb}`);
  assert.ok(Math.abs(some.memoryKb - tiny.memoryKb - 16 * 1024) < 1024, `${some.memoryKb}`);
  assert.deepEqual([some.verdict, much.verdict], ["AC", "MLE"]);
});

for (
  const [file, ...tools] of [["hoards.py", "python3"], ["asks_for_terabytes.py", "python3"], [
    "hoards.ts",
  ], ["hoards.java", "javac"]]
) {
  Deno.test(needing(`${file} is MLE, not RE`, ...tools), async () => {
    assert.equal(
      (await judged(`processes/${file}`, [
        ...ONE_CASE,
        "--memory-limit",
        "100",
        "--mode",
        "program",
      ])).verdict,
      "MLE",
    );
  });
}

Deno.test("every case starts in an empty scratch folder", async () => {
  using desk = tinyDesk();
  assert.equal(
    (await desk.json(["add", program("processes/litters.sh"), "--jobs", "1"])).verdict,
    "AC",
  );
  assert.ok(!exists(desk.path("litter")));
});

for (const [file, ...tools] of [["remembers.py", "python3"], ["remembers.js"]]) {
  Deno.test(needing(`no state of ${file} reaches the next case`, ...tools), async () => {
    using desk = tinyDesk();
    for (let n = 0; n < 8; n++) {
      desk.write({ [`many/${n}.in`]: `${n} 1`, [`many/${n}.out`]: `${n + 1}` });
    }
    const report = await desk.json([
      "add",
      program(`processes/${file}`),
      "--cases",
      "many",
      "--jobs",
      "1",
    ]);
    assert.equal(report.passed, 8, JSON.stringify(report));
  });
}

Deno.test("a function gets the same verdicts among many cases as alone", async () => {
  using desk = tinyDesk();
  desk.write({
    "moody.ts": `enum Mood { Right, Wrong, Throws, Loops, UsesDeno, Hoards }
      export function solution(a: Mood, b: number) {
        if (a === Mood.Throws) throw new Error("no");
        while (a === Mood.Loops);
        if (a === Mood.UsesDeno) return structuredClone(a + b);
        if (a === Mood.Hoards) new Uint8Array(300e6).fill(1);
        return a === Mood.Wrong ? 0 : a + b;
      }`,
  });
  const verdicts = ["AC", "WA", "RE", "TLE", "AC", "MLE"];
  for (const [mood, verdict] of verdicts.entries()) {
    for (let n = 0; n < 6; n++) {
      const a = n === 1 ? mood : 0;
      desk.write({ [`${mood}/${n}.in`]: `${a} ${n}`, [`${mood}/${n}.out`]: `${a + n}` });
    }
    const { cases } = await desk.json([
      "add",
      "moody.ts",
      "--cases",
      `${mood}`,
      "--time-limit",
      "700",
      "--jobs",
      "1",
    ]);
    assert.deepEqual(cases.map((each) => each.verdict), ["AC", verdict, "AC", "AC", "AC", "AC"]);
  }
});

Deno.test(
  onLinux("a self-contained function or a program that reads at once shares a process"),
  async () => {
    using desk = tinyDesk();
    for (let n = 0; n < 12; n++) desk.write({ [`many/${n}.in`]: "1 2", [`many/${n}.out`]: "3" });
    const [, ...words] = LANGUAGES.find(({ id }) => id === "typescript").run;
    const counting = ["sh", "-c", 'echo >>"$0"; exec "$@"', desk.path("starts"), Deno.execPath()];
    const run = [...counting, ...words];
    desk.write({ "attempts/languages.json": JSON.stringify({ typescript: { run } }) });
    const startsFor = async (source) => {
      const file = desk.write({ "a.ts": source, starts: "" });
      const report = await desk.json(["add", file, "--cases", "many", "--jobs", "1"]);
      assert.equal(report.verdict, "AC", source);
      return desk.read("starts").length;
    };
    assert.ok(await startsFor("console.log(3);") >= 12, "a program starts for each case");
    const body = "solution(a: number, b: number): number { return a + b; }";
    const sources = [
      `import type { ListNode } from "@judge"\n/** Documented. */\nexport function ${body}`,
      `export interface Unused {}\nfunction ${body}\nexport { solution };`,
      'import * as fs from "node:fs";\nconsole.log(fs.readFileSync(0, "utf8").trim().length);',
      "console.log((await new Response(Deno.stdin.readable).text()).trim().length);",
    ];
    for (const source of sources) assert.ok(await startsFor(source) < 6, source);
  },
);

Deno.test(
  needing("under macOS's cap, stacks are deep and overflow with a message", "python3"),
  async () => {
    using desk = tinyDesk();
    desk.write({
      "endless.ts": "export const solution = (a: number, b: number): number => solution(a, b) + 1;",
      "deep.py": "f = lambda n: f(n - 1) + 1 if n else 0\nprint(f(200_000) - 199_997)",
    });
    const capped = async (file) => {
      const judge = [Deno.execPath(), "run", "-A", `${ROOT}/judge/main.ts`, "add", desk.path(file)];
      const args = ["-c", 'ulimit -s 65520 && exec "$@"', "sh", ...judge, ...ONE_CASE];
      return (await finished(new Deno.Command("sh", { args, env: desk.env }))).stdout;
    };
    assert.match(await capped("endless.ts"), /Maximum call stack/);
    assert.match(await capped("deep.py"), /Accepted/);
  },
);

for (const [file, ...tools] of [["add.py", "python3"], ["add.ts"], ["any-name.java", "javac"]]) {
  Deno.test(
    needing(`a limit of 10 MB leaves room for the runtime of ${file}`, ...tools),
    async () => {
      using desk = tinyDesk();
      desk.write({
        "site/1.in": "1 2",
        "site/1.out": "3",
        "site/kata.json": '{"memoryLimitMb": 10}',
      });
      assert.equal((await desk.json(["./site", program(`right/${file}`)])).verdict, "AC");
      const hoarder = program(`processes/hoards.${file.split(".")[1]}`);
      assert.equal((await desk.json(["./site", hoarder])).verdict, "MLE");
    },
  );
}

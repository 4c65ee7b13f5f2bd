/** What the problem package format and testlib lay down, from end to end. */
import assert from "node:assert/strict";
import { tinyDesk } from "./add_kata.ts";
import { needing, ownCache } from "./harness.ts";

const CURRENT = "problem_format_version: 2025-09\n";
const ECHO = "print(input())\n";
const burning = (seconds) => `import time\nwhile time.process_time() < ${seconds}: pass\n${ECHO}`;
const scoringInto = (file) =>
  `import sys\nopen(sys.argv[3] + "${file}", "w").write(sys.stdin.read() or "0.5")\nsys.exit(42)\n`;

/** A desk with the package `p`, whose one case wants `1` for `1`. */
function deskWith(files) {
  const desk = tinyDesk();
  const all = { "data/secret/1.in": "1\n", "data/secret/1.ans": "1\n", ...files };
  for (const [name, text] of Object.entries(all)) desk.write({ [`p/${name}`]: text });
  return desk;
}

const namesOf = (findings) => findings.map(({ file }) => file.split("/").at(-1));

Deno.test(
  needing("a missing time limit is derived, and kept until the package changes", "python3"),
  async () => {
    using desk = deskWith({
      "problem.yaml":
        `${CURRENT}limits: {time_resolution: 7, time_multipliers: {ac_to_time_limit: 1}}`,
      "submissions/accepted/a.py": ECHO,
    });
    const options = { env: ownCache(desk.path("cache")) };
    const shown = async () => (await desk.json(["show", "./p"], options)).timeLimitMs;
    assert.equal((await desk.json(["./p", "--run", "cat"], options)).timeLimitMs, 7000);
    assert.equal(await shown(), 7000);
    desk.write({ "p/submissions/accepted/a.py": burning(0.2) });
    assert.equal(await shown(), 10_000);
    desk.write({ "p/problem.yaml": "limits: {time_multiplier: 100}" });
    assert.ok((await desk.json(["./p", "--run", "cat"], options)).timeLimitMs >= 20_000);
  },
);

Deno.test(
  needing("verify gives a slow language no extra time, and counts what it skips", "python3"),
  async () => {
    using desk = deskWith({
      "problem.yaml": `${CURRENT}limits: {time_limit: 0.5}`,
      "submissions/accepted/a.py": ECHO,
      "submissions/accepted/b.unknown": "",
      "submissions/time_limit_exceeded/slow.py": burning(1.2),
    });
    const { code, stdout } = await desk.run(["verify", "./p"]);
    assert.equal(code, 0, stdout);
    assert.match(stdout, /Skipped: inputs, statement, 1 submission\./);
  },
);

Deno.test(
  needing("where lower is better, only the bottom of the range solves", "python3"),
  async () => {
    using desk = deskWith({
      "problem.yaml": "type: scoring\nvalidation: custom score\ngrading: {objective: min}\n",
      ".timelimit": "2",
      "data/testdata.yaml": "range: 1 100\n",
      "output_validators/v.py": scoringInto("score.txt"),
      "submissions/accepted/a.py": "print(1)",
      "submissions/partially_accepted/best.py": "print(1)",
      "submissions/partially_accepted/fair.py": "print(50)",
      "submissions/wrong_answer/valid.py": "print(50)",
    });
    const { code, verdict, points } = await desk.json(["./p", "--run", "echo 50"]);
    assert.deepEqual([code, verdict, points.earned, points.min], [1, "WA", 50, 1]);
    assert.deepEqual(namesOf((await desk.json(["verify", "./p"])).problems), [
      "best.py",
      "valid.py",
    ]);
  },
);

Deno.test(
  needing("an accepted submission may lose points, but not those it declares", "python3"),
  async () => {
    using desk = deskWith({
      "problem.yaml": `${CURRENT}type: scoring\nlimits: {time_limit: 2}`,
      "output_validator/v.py": scoringInto("score_multiplier.txt"),
      "submissions/submissions.yaml":
        "accepted/a.py: {score: 90}\naccepted/c.py: {score: [95, 100]}",
      ...Object.fromEntries(
        ["a", "b", "c"].map((name) => [`submissions/accepted/${name}.py`, "print(0.9)"]),
      ),
    });
    const { problems, advice } = await desk.json(["verify", "./p"]);
    assert.deepEqual([namesOf(problems), namesOf(advice)], [["c.py"], ["b.py"]]);
    assert.equal((await desk.json(["./p"])).code, 1);
  },
);

Deno.test("a validator's link works within the package, and is named if it leads out", async () => {
  using desk = deskWith({
    "problem.yaml": "validation: custom",
    "common/status": "42",
    "output_validators/v/run": '#!/bin/sh\nexit $(cat "$(dirname "$0")/linked/status")\n',
  });
  const link = desk.path("p/output_validators/v/linked");
  const judgedWith = async (target) => {
    Deno.symlinkSync(target, link);
    const { cases: [{ verdict, reason }] } = await desk.json(["./p", "--run", "cat"]);
    Deno.removeSync(link);
    return `${verdict} ${reason}`;
  };
  desk.write({ "outside/status": "42" });
  assert.match(await judgedWith("../../common"), /^AC/);
  assert.match(await judgedWith("../../../outside"), /^JE[^]*linked is a link that leads out/);
  assert.match(await judgedWith("."), /^JE[^]*leads in a circle/);
});

Deno.test(needing("a validator is held to validation_memory", "python3"), async () => {
  using desk = deskWith({
    "problem.yaml": `${CURRENT}limits: {validation_memory: 32}`,
    "output_validator/v.py": 'held = b"x" * 2**26\nexit(42)\n',
  });
  const { cases: [{ verdict, reason }] } = await desk.json(["./p", "--run", "cat"]);
  assert.equal(verdict, "JE");
  assert.match(reason, /limit of 32 MB/);
});

Deno.test(
  needing("a checker's partial verdicts refuse, and its full points accept", "perl"),
  async () => {
    // The status and words for the output, those for the case's own answer, and the verdict.
    const rows = [
      ["0 partially correct (0) x", "0 ok", "WA"],
      ["3 partially correct (3) x", "0 ok", "WA"],
      ["50 partially correct (50) x", "0 ok", "WA"],
      ["7 points 1 ratio", "7 points 1 ratio", "AC"],
      ["7 points 0.5 ratio", "7 points 1 ratio", "WA"],
      ["7 points 100", "7 points 100", "AC"],
      ["7 points 1", "7 points 100", "WA"],
      ["7 points 1", "0 ok", "WA"],
      ["7 points 1", "3 FAIL", "AC"],
      ["7 points 0", "7 points 0", "WA"],
      ["7 points points_info=1", "0 ok", "WA"],
    ];
    using desk = tinyDesk();
    desk.write({
      "check.pl": 'open my $f, "<", $ARGV[1]; my ($status, $words) = split " ", <$f>, 2;\n' +
        "print STDERR $words; exit $status;\n",
    });
    rows.forEach(([output, answer], n) =>
      desk.write({ [`p/${n}.in`]: output, [`p/${n}.out`]: answer })
    );
    const { cases } = await desk.json(["./p", "--run", "cat", "--checker", "check.pl"]);
    assert.deepEqual(cases.map(({ verdict }) => verdict), rows.map((row) => row[2]));
    assert.equal(cases[3].reason, "points 1 ratio");
    assert.match(cases[4].reason, /points 0\.5 ratio/);
  },
);

Deno.test("a comma in TMPDIR troubles no validator, checker or interactor under Deno", async () => {
  using desk = deskWith({
    "problem.yaml": CURRENT,
    "output_validator/v.ts": `Deno.readTextFileSync(Deno.args[0]);
      Deno.writeTextFileSync(Deno.args[2] + "judgemessage.txt", "fine"); Deno.exit(42);`,
  });
  desk.write({
    "a,b/keep": "",
    "check.ts": "Deno.args.forEach((path) => Deno.readTextFileSync(path));",
    "talk/README.md": "# Talk\n",
    "talk/fixtures/1.in": "1\n",
    "talk/solution.ts": "console.log(1);",
    "talk/interact.ts": "export function interact({ receive }) { receive(); }",
  });
  const echoing = ["./p", "--run", "cat"];
  for (const words of [echoing, [...echoing, "--checker", "check.ts"], ["./talk"]]) {
    const report = await desk.json(words, { env: { TMPDIR: desk.path("a,b") } });
    assert.equal(report.verdict, "AC", JSON.stringify(report));
  }
});

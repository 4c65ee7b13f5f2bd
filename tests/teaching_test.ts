import assert from "node:assert/strict";
import { relative } from "node:path";
import { classFiles } from "../judge/practice/marking/class_files.ts";
import { csvOf } from "../judge/report/csv.ts";
import { readContext } from "../judge/support/context.ts";
import { filesBelow } from "../judge/support/files.ts";
import { Desk, exists, FIXTURES, needing } from "./harness.ts";

/** Every file that must stay with the teacher says SECRET. */
const KATA = {
  "README.md": "# Double\n\n![a line](pictures/a%20line.svg)\n",
  "pictures/a line.svg": "<svg/>",
  "pictures/SECRET.svg": "<svg>SECRET</svg>",
  "editorial.md": "SECRET",
  "kata.json": JSON.stringify({
    version: 3,
    timeLimitMs: 300,
    tags: ["SECRET"],
    topic: "secret",
    aliases: ["SECRET"],
    signature: { function: "double(n: int): int", bounds: ["0 <= n <= 9"] },
  }),
  "solution.ts": "export const double = (n: number) => 2 * n; // SECRET",
  "fixtures/cases.txt": "--- sample/SECRET\nn = 2\n=> 4\n\n--- secret/SECRET\nn = 3\n=> 6\n",
};
const within = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

function teachersDesk(changes = {}) {
  const desk = new Desk({ katas: "katas" });
  desk.write(within("katas/times-two", { ...KATA, ...changes }));
  return desk;
}

function handedOut(desk: Desk, folder: string) {
  const paths = filesBelow(desk.path(folder));
  for (const path of paths) assert.doesNotMatch(Deno.readTextFileSync(path), /secret/i, path);
  return paths.map((path) => relative(desk.path(folder), path));
}

Deno.test("a handout gives nothing away, replaces nothing, and is judged", async () => {
  using desk = teachersDesk({
    "check.ts": `import { double } from "./solution.ts";
export const check = ({ values, result }) => result === double(values.n);`,
  });
  const exporting = ["export", "times-two", "--handout", "--out", "times-two"];
  assert.match((await desk.json(exporting)).notes[0], /check\.ts imports solution\.ts/);
  const files = ["README.md", "fixtures/cases.txt", "kata.json", "pictures/a line.svg"];
  assert.deepEqual(handedOut(desk, "times-two"), files);
  assert.match(desk.read("times-two/README.md"), /`double\(n\)`[^]*0 ≤ n ≤ 9/);

  assert.equal((await desk.json(["import", "times-two"])).kata, "times-two-handout");
  desk.write({ "attempts/times-two-handout.js": "function double(n) { return n + n; }" });
  const { verdict, total, notes } = await desk.json(["times-two-handout"]);
  assert.deepEqual([verdict, total], ["AC", 1]);
  assert.match(notes.join(), /has no checker.*Only the samples ran/);

  // Under another name, its attempts are marked with the flag that export prints.
  const { stdout } = await desk.run(exporting.with(1, "katas/times-two").with(-1, "week-1"));
  const marking = stdout.match(/all DIR (.*)/)![1].replaceAll("'", "").split(" ");
  const program = "function double(n) { return 4; }";
  desk.write({ "class/ann_week-1.js": program, "class/bob/times_two.js": program });
  desk.write({ "class/ann_week-1_v2.js": program });
  const marked = await desk.run(["all", "class", ...marking]);
  assert.match(
    marked.stdout,
    /^person +week-1 .*\nann +WA +1\/2\* .*\nbob +WA +1\/2 .*\n\n\* class/,
  );

  desk.write({ "used/kata.json": "mine" });
  const { error } = await desk.json(exporting.with(1, "katas/times-two").with(-1, "used"));
  assert.match(error.message, /kata\.json exists already/);
  assert.deepEqual([handedOut(desk, "used"), desk.read("used/kata.json")], [["kata.json"], "mine"]);
});

Deno.test("of loose cases, a handout has those in the statement, and of a package no secret", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(within("katas/old", {
    "README.md": "# Old\n\n```input\nshown\n```\n",
    "solution.ts": "// SECRET",
    "fixtures/1.in": "SECRET\n",
    "fixtures/1.out": "SECRET\n",
    "fixtures/2.in": "shown\r\n",
    "fixtures/2.out": "yes\n",
  }));
  desk.write(within("package", {
    "problem.yaml": "name: P\nkeywords: SECRET\nlimits: {time_limit: 1}\n",
    "problem_statement/problem.md": "Say yes.",
    "problem_statement/solution.tex": "SECRET",
    "attachments/tool.txt": "a tool",
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "yes\n",
    "data/secret/1.in": "SECRET\n",
    "data/secret/1.ans": "SECRET\n",
  }));
  const sample = ["fixtures/sample/1.in", "fixtures/sample/1.out", "kata.json"];
  for (const [kata, more] of [["old", []], ["./package", ["attachments/tool.txt"]]] as const) {
    await desk.json(["export", kata, "--handout", "--out", `out/${kata}`]);
    assert.deepEqual(handedOut(desk, `out/${kata}`), ["README.md", ...more, ...sample]);
    assert.ok(!desk.read(`out/${kata}/README.md`).includes(desk.folder));
  }
});

Deno.test("a kata that the user called export keeps the word", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(within("katas/export", KATA));
  assert.equal((await desk.json(["export"])).verdict, "AC");
  assert.equal((await desk.json(["export", "export", "--handout", "--out=h"])).samples, 1);
});

Deno.test("a class's files are paired with people and katas", () => {
  using desk = teachersDesk();
  const names = [
    "Ann Lee/src/TimesTwo.js",
    "ann_lee_times_two.py",
    "van_der_berg_times-two-handout (1).py",
    "times-two_Zoë.py",
    "student_2_times-two.docx",
    "none/notes.py",
    "none/times-two.py.txt",
    "Zoë_times_two_v2.py",
    "van_der_berg_times_two-1.py",
    "times-two.py",
    "__MACOSX/times-two.py",
  ];
  desk.write(Object.fromEntries(names.map((name) => [`class/${name}`, ""])));
  const context = readContext(new AbortController().signal, desk.env);
  const { people, attempts, leftOut } = classFiles(desk.path("class"), { context });
  assert.deepEqual(people, ["Ann Lee", "none", "student_2", "van_der_berg", "Zoë"]);
  assert.deepEqual(
    attempts.map(({ person, kata }) => `${person}: ${kata.name}`).sort(),
    ["Ann Lee", "Zoë", "van_der_berg"].flatMap((person) => Array(2).fill(`${person}: times-two`)),
  );
  assert.match(
    leftOut.join("\n"),
    /notes\.py matches no[^]*py\.txt is in no[^]*docx is in no[^]*names no person/,
  );
});

Deno.test("with one kata chosen, a file need not name it, but may name another", () => {
  using desk = teachersDesk();
  desk.write(within("private", KATA));
  const names = ["ann/main.py", "bob/times-two.py", "cy_lee.py", "di_times_two.py"];
  desk.write(Object.fromEntries(names.map((name) => [`class/${name}`, ""])));
  const context = readContext(new AbortController().signal, desk.env);
  const katas = [{ name: "private", path: desk.path("private"), isFolder: true }];
  const { people, attempts } = classFiles(desk.path("class"), { katas, context });
  assert.deepEqual(people, ["ann", "bob", "cy_lee", "di"]);
  assert.deepEqual(attempts.map(({ person }) => person), ["ann", "cy_lee"]);
});

Deno.test("names stay text in a spreadsheet", () => {
  const fields = {
    "=1+1": "'=1+1",
    "@SUM(A1)": "'@SUM(A1)",
    "-2": "'-2",
    "\t=1": `"'\t=1"`,
    "007": "'007",
    "1-2": "'1-2",
    "March 3": "'March 3",
    "SEPT2": "'SEPT2",
    "true": "'true",
    'Lee, "Ann"': '"Lee, ""Ann"""',
    "a;=1": '"a;=1"',
    "Zoë 李": "Zoë 李",
    "May": "May",
    "s0123": "s0123",
  };
  for (const [name, field] of Object.entries(fields)) {
    assert.equal(csvOf([[name, 0, null]]), `\ufeff${field},0,\r\n`);
  }
});

Deno.test(needing("each person's trouble is their own", "bwrap", "python3", "gcc"), async () => {
  using desk = teachersDesk();
  const right = "def double(n): return 2 * n";
  desk.write(within("class", {
    "ann_times_two.py": right,
    "bob_times_two.py": "from ann_times_two import double as d\ndef double(n): return d(n)",
    "cy/times-two.py": `def double(n): return len(open("${
      desk.path("class/ann_times_two.py")
    }").read())`,
    "di/times-two.py": "import twice\ndef double(n): return twice.of(n)",
    "di/twice.py": "def of(n): return 2 * n",
    "di/old/times-two.py": "def double(n): return 4",
    "ed/times-two.py": "def double(n):\n  while n == 3: pass\n  return 4",
    "flo/times-two.py": "def double(n:",
    "gus/times-two.py": "input()\nwhile True: print('x' * 10**6)",
    "hal/times-two.c": Deno.readTextFileSync(`${FIXTURES}/programs/sandbox/many_children.c`),
    "007/notes.txt": "",
  }));
  Deno.symlinkSync("ann_times_two.py", desk.path("class/ivy_times_two.py"));
  const marking = ["all", "class", "--by-person", "--csv", "marks.csv"];
  const { code, people, sandbox } = await desk.json(marking);
  assert.deepEqual([code, sandbox], [1, true]);
  const cells = people.map(({ name, results: { "times-two": cell } }) =>
    cell ? `${name} ${cell.verdict} ${cell.passed} ${cell.others.length}` : name
  );
  assert.match(
    cells.join(", "),
    /^007, ann AC 2 0, bob RE 0 0, cy RE 0 0, di AC 2 1, ed TLE 1 0, flo CE 0 0, gus OLE 0 0, hal (RE|WA|TLE) 0 0, ivy CE 0 0$/,
  );
  assert.match(people[6].results["times-two"].buildMessage, /"class\/flo\/times-two\.py"/);
  assert.ok(!exists(desk.path("attempts")));
  assert.deepEqual(desk.read("marks.csv").split("\r\n").slice(0, 3), [
    "\ufeffperson,times-two verdict,times-two passed,times-two cases,accepted",
    "'007,,,,0",
    "ann,AC,2,2,1",
  ]);

  const one = ["all", "class/di", "--by-person", "--csv", "marks.csv"];
  const { stdout, stderr } = await desk.run(one, { env: { PATH: "/nowhere" } });
  assert.match(stderr, /There is no sandbox here/);
  assert.match(stdout, /old +JE +0\/1/);
  const edited = `${desk.read("marks.csv")}late,,,,0\r\n`;
  assert.match(edited, /old,JE/);
  desk.write({ "marks.csv": edited });
  assert.match((await desk.json(one)).error.message, /not a table as the judge wrote it/);
  assert.equal(desk.read("marks.csv"), edited);
});

import assert from "node:assert/strict";
import { judged, ONE_CASE, ownKata, program, tinyDesk } from "../add_kata.ts";
import { Desk, needing, ownCache, ROOT, which } from "../harness.ts";

const RIGHT = [
  ["add.ts", "typescript", "program"],
  ["node_style.ts", "typescript", "program"],
  ["function.ts", "typescript", "function"],
  ["node_dev_stdin.js", "javascript", "program"],
  ["node_readline.js", "javascript", "program"],
  ["node_events.mjs", "javascript", "program"],
  ["function.js", "javascript", "function"],
  ["exports.cjs", "javascript", "function"],
  ["add.py", "python", "program", "python3"],
  ["function.py", "python", "function", "python3"],
  ["add.c", "c", "program", "gcc"],
  ["add.cpp", "cpp", "program", "g++"],
  ["add.rs", "rust", "program", "rustc"],
  ["add.go", "go", "program", "go"],
  ["any-name.java", "java", "program", "javac"],
  ["add.pl", "perl", "program", "perl"],
] as const;

for (const [file, language, mode, ...tools] of RIGHT) {
  Deno.test(
    needing(`${file} is accepted from an awkward path, as saved on Windows`, ...tools),
    async () => {
      using desk = tinyDesk();
      const folder = `it's a "$(touch pwned)", é #1%`;
      const source = Deno.readTextFileSync(program(`right/${file}`));
      const path = desk.write({
        [`${folder}/my $1 ${file.toUpperCase()}`]: "\ufeff" + source.replaceAll("\n", "\r\n"),
        [`${folder}/plus.ts`]: Deno.readTextFileSync(program("right/plus.ts")),
      });
      const report = await desk.json(["add", path], { env: { FORCE_COLOR: "1" } });
      assert.equal(report.verdict, "AC", JSON.stringify(report));
      assert.deepEqual([report.language, report.mode, report.code], [language, mode, 0]);
    },
  );
}

const STYLES = [
  ["in_template.js"],
  ["prompt.ts"],
  ["dev_stdout.js"],
  ["second_declared.js"],
  ["whole_export.js"],
  ["in_format_string.py", "python3"],
  ["imported.py", "python3"],
  ["two_mains.java", "javac"],
  ["unicode_escapes.java", "javac"],
  ["text_block.java", "javac"],
  ["online_judge.c", "gcc"],
];

for (const [file, ...tools] of STYLES) {
  Deno.test(needing(`${file} is accepted as it is`, ...tools), async () => {
    const report = await judged(`styles/${file}`, ONE_CASE);
    assert.equal(report.verdict, "AC", JSON.stringify(report));
  });
}

const BROKEN = [
  ["undeclared.c", "gcc"],
  ["undeclared.rs", "rustc"],
  ["undeclared.go", "go"],
  ["syntax.java", "javac"],
  ["syntax.py", "python3"],
  ["syntax.pl", "perl"],
  ["syntax.ts"],
  ["redeclared.js"],
];

for (const [file, ...tools] of BROKEN) {
  Deno.test(needing(`${file} is CE once, on its own file and line`, ...tools), async () => {
    const report = await judged(`builds/${file}`);
    assert.deepEqual([report.verdict, report.code], ["CE", 1]);
    assert.match(
      report.buildMessage,
      new RegExp(`${RegExp.escape(program(`builds/${file}`))}(:|", line | line )2\\b`),
    );
    assert.doesNotMatch(report.buildMessage, /kata-judge|judge_main/);
    assert.ok(report.cases.every(({ verdict }) => verdict === "SKIP"));
  });
}

const NAMED_CAUSES = [
  ["python2_print.py", "CE", /Python 2.*print\(x\)/, "python3"],
  ["python2_iteritems.py", "RE", /Python 2.*items\(\)/, "python3"],
  ["python2_xrange.py", "RE", /Python 2.*range instead/, "python3"],
  ["curly_quotes.py", "CE", /Line 2 has a curly quote/, "python3"],
  ["curly_quotes.c", "CE", /Line 2 has a curly quote/, "gcc"],
  ["no_main.java", "CE", /public static void main/, "javac"],
  ["no_main.c", "CE", /Add a main function/, "gcc"],
  ["really_cpp.c", "CE", /This is C\+\+/, "gcc"],
  ["freopen.c", "WA", /freopen sends/, "gcc"],
  ["own_say.pl", "WA", /hides your sub say/, "perl"],
  ["exits_early.py", "WA", /ends its process before your function returns/, "python3"],
  ["never_called.py", "WA", /--mode function/, "python3"],
] as const;

for (const [file, verdict, cause, tool] of NAMED_CAUSES) {
  Deno.test(needing(`${file} has its cause named`, tool), async () => {
    const report = await judged(`builds/${file}`);
    assert.equal(report.verdict, verdict);
    assert.match(report.diagnosis, cause);
  });
}

Deno.test(needing("a harmless habit is not blamed", "gcc", "python3"), async () => {
  using desk = tinyDesk();
  const sources = {
    "a.c": '#include <stdio.h>\nint main() {\n  freopen("log", "w", stderr);\n  puts("-1");\n}',
    "b.py": "def solution():\n    input()\nlist(map(lambda f: f(), [solution]))",
  };
  for (const [file, source] of Object.entries(sources)) {
    const report = await desk.json(["add", desk.write({ [file]: source }), ...ONE_CASE]);
    assert.equal(report.verdict, "WA");
    assert.doesNotMatch(report.diagnosis ?? "", /freopen|--mode/);
  }
});

Deno.test("a function's stack trace names the user's file and line, and none of the judge's", async () => {
  const { cases: [{ verdict, stderr }] } = await judged("builds/throws.ts", ONE_CASE);
  assert.equal(verdict, "RE");
  assert.ok(stderr.includes(`${program("builds/throws.ts")}:2:`), stderr);
  assert.doesNotMatch(stderr, /kata-judge|call\.ts/);
});

Deno.test("--mode overrides the guess, and refuses what cannot be a function", async () => {
  assert.equal((await judged("right/function.js", ["--mode", "program"])).verdict, "WA");
  assert.equal((await judged("right/node_dev_stdin.js", ["--mode", "program"])).verdict, "AC");
  assert.match(
    (await judged("right/add.pl", ["--mode", "function"])).error.message,
    /does not work for Perl/,
  );
});

Deno.test("an executable runs, and --run starts where the user stands, with arguments as they are", async () => {
  assert.equal((await judged("right/add.sh")).verdict, "AC");
  using desk = tinyDesk();
  desk.write({
    "here/s.sh":
      '[ "$1" = \'a $b\' ] && [ "$JUDGE_TIME_LIMIT_MS" = 777 ] && read a b && echo $((a+b))',
  });
  const report = await desk.json(["add", "--run", "sh s.sh", "--time-limit", "777", "--", "a $b"], {
    cwd: "here",
  });
  assert.deepEqual([report.verdict, report.candidate], ["AC", "sh s.sh"]);
});

Deno.test("a source in UTF-16 and a script with a CRLF #! line get the cause", async () => {
  using desk = tinyDesk();
  desk.write({ "a.ts": Uint8Array.of(0xff, 0xfe, 49, 0), "b.sh": "#!/bin/sh\r\necho 3\r\n" });
  Deno.chmodSync(desk.path("b.sh"), 0o755);
  assert.match((await desk.json(["add", "a.ts"])).diagnosis, /UTF-8/);
  assert.match((await desk.json(["add", "b.sh"])).diagnosis, /LF line ends/);
});

Deno.test(needing("builds are cached by content: headers, flags and compiler", "gcc"), async () => {
  using desk = tinyDesk();
  const wrapper = (flag) =>
    `#!/bin/sh\n[ "$1" = --version ] || echo >>'${desk.path("builds")}'\nexec ${
      which("gcc")
    } ${flag} "$@"`;
  desk.write({
    "a $b.c":
      '#include <stdio.h>\n#include "in c/a.h"\nint main(){int a,b;scanf("%d %d",&a,&b);printf("%d",a+b+X+Y);}',
    "in c/a.h": '#include "b.h"',
    "in c/b.h": "#define X 0",
    "bin/gcc": wrapper("-DY=0"),
  });
  Deno.chmodSync(desk.path("bin/gcc"), 0o755);
  const env = { PATH: `${desk.path("bin")}:${desk.env.PATH}` };
  const judge =
    async () => [(await desk.json(["add", "a $b.c"], { env })).verdict, desk.read("builds").length];
  assert.deepEqual(await judge(), ["AC", 1]);
  assert.deepEqual(await judge(), ["AC", 1]);
  const { mtime } = Deno.statSync(desk.path("in c/b.h"));
  Deno.utimeSync(desk.write({ "in c/b.h": "#define X 1" }), mtime, mtime);
  assert.deepEqual(await judge(), ["WA", 2]);
  desk.write({ "bin/gcc": wrapper("-DY=-1") });
  assert.deepEqual(await judge(), ["AC", 3]);
  const build = ["gcc", "-UY", "-DY=5", "-w", "-o", "{binary}", "{source}"];
  desk.write({ "attempts/languages.json": JSON.stringify({ c: { build } }) });
  assert.deepEqual(await judge(), ["WA", 4]);
});

const IMPORTERS = [
  [
    "main.py",
    "from extra import X\ndef solution(a, b): return a + b + X",
    "extra.py",
    "X = @",
    "python3",
  ],
  [
    "main.ts",
    'import { X } from "./extra.ts";\nfunction solution(a, b) { return a + b + X; }',
    "extra.ts",
    "export const X = @;",
  ],
  [
    "main.js",
    'const { X } = require("./extra");\nfunction solution(a, b) { return a + b + X; }',
    "extra.js",
    "exports.X = @;",
  ],
  [
    "main.rs",
    'mod extra; fn main() { println!("{}", 3 + extra::X); }',
    "extra.rs",
    "pub const X: i32 = @;",
    "rustc",
  ],
  [
    "main.java",
    "class A { public static void main(String[] a) { System.out.println(3 + Extra.X); } }",
    "Extra.java",
    "class Extra { static final int X = @; }",
    "javac",
  ],
];

for (const [file, source, imported, text, ...tools] of IMPORTERS) {
  Deno.test(needing(`an edit to what ${file} imports counts at once`, ...tools), async () => {
    using desk = tinyDesk();
    desk.write({ [file]: source });
    for (const [value, verdict] of [["0", "AC"], ["1", "WA"]]) {
      desk.write({ [imported]: text.replace("@", value) });
      const report = await desk.json(["add", file, ...ONE_CASE]);
      assert.equal(report.verdict, verdict, JSON.stringify(report));
    }
  });
}

Deno.test(
  needing("a g++ that is really clang works, with our bits/stdc++.h", "clang++"),
  async () => {
    using desk = tinyDesk();
    const header = `#include "${ROOT}/judge/languages/cpp/include/bits/stdc++.h"\n`;
    desk.write({
      "a.cc": header + Deno.readTextFileSync(program("right/add.cpp")),
      "bin/.keep": "",
    });
    Deno.symlinkSync(which("clang++"), desk.path("bin/g++"));
    const report = await desk.json(["add", "a.cc"], {
      env: { PATH: `${desk.path("bin")}:${desk.env.PATH}` },
    });
    assert.equal(report.verdict, "AC", report.buildMessage);
  },
);

Deno.test(needing("judges that build the same file at once all succeed", "gcc"), async () => {
  using desk = tinyDesk();
  const env = ownCache(desk.path("cache"));
  const reports = await Promise.all(
    [1, 2, 3].map(() => desk.json(["add", program("right/add.c")], { env })),
  );
  assert.deepEqual(reports.map(({ verdict }) => verdict), ["AC", "AC", "AC"]);
  const kept = Array.from(
    Deno.readDirSync(desk.path("cache/kata-judge/builds")),
    ({ name }) => name,
  );
  assert.deepEqual(kept.filter((name) => name.endsWith(".draft")), []);
});

Deno.test(
  needing("a Python function gets a long as an int, and 2 as a float", "python3"),
  async () => {
    using desk = new Desk({ katas: "katas" });
    const signature = { input: "a: long, x: float, ys: float[2]", returns: "string" };
    desk.write(ownKata({
      "kata.json": JSON.stringify({ signature }),
      "fixtures/1.in": "3000000000 2 1 0.5",
      "fixtures/1.out": "3000000000 2.0 [1.0, 0.5]",
    }));
    const file = desk.write({ "a.py": "def solution(a, x, ys): return f'{a} {x} {ys}'" });
    assert.equal((await desk.json(["own", file])).verdict, "AC");
  },
);

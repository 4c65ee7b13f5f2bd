/** A build is never stale, and a fault of the machine is never blamed on the attempt. */
import assert from "node:assert/strict";
import { ONE_CASE, program, tinyDesk } from "../add_kata.ts";
import { finished, needing, ownCache, ROOT, which } from "../harness.ts";

const PRINTS_V = '#include <stdio.h>\nint main() { printf("%d", V); }';
const ifThere = (name) =>
  `#if __has_include(${name})\n#include ${name}\n#else\n#define V 3\n#endif\n`;

// What is there at first, with which the attempt prints 3, and the header that then appears.
const NEW_HEADERS = [
  ["that __has_include asks for", { "a/a.c": ifThere('"local.h"') }, "a/local.h"],
  ["in a folder above", { "a/a.c": ifThere('"../my v.txt"') }, "my v.txt"],
  ["that a macro names", { "a/a.c": `#define H \\\n "local.h"\n${ifThere("H")}` }, "a/local.h"],
  [
    "that a header asks for",
    { "a/a.c": '#include "../lib/a.h"\n', "lib/a.h": ifThere('"b.h"') },
    "lib/b.h",
  ],
  ["that hides a system header", {
    "a/a.c": `#include "errno.h"\n#ifndef V\n#define V 3\n#endif\n`,
  }, "a/errno.h"],
  ["earlier in CPATH", { "a/a.c": "#include <v.h>\n", "late/v.h": "#define V 3" }, "early/v.h"],
  ["in a folder given with -I", { "a/a.c": ifThere("<v.h>") }, "a/include/v.h"],
];

for (const [what, files, header] of NEW_HEADERS) {
  Deno.test(needing(`a new header ${what} counts at once`, "gcc"), async () => {
    using desk = tinyDesk();
    const build = [
      "gcc",
      "-I{folder}/include",
      "-MD",
      "-MF",
      "{deps}",
      "-o",
      "{binary}",
      "{source}",
    ];
    desk.write({
      ...files,
      "a/a.c": files["a/a.c"] + PRINTS_V,
      "attempts/languages.json": JSON.stringify({ c: { build } }),
    });
    const env = { CPATH: `${desk.path("early")}:${desk.path("late")}` };
    const verdict = async () => (await desk.json(["add", "a/a.c", ...ONE_CASE], { env })).verdict;
    assert.equal(await verdict(), "AC");
    desk.write({ [header]: "#define V 6" });
    assert.equal(await verdict(), "WA");
    Deno.removeSync(desk.path(header));
    assert.equal(await verdict(), "AC");
  });
}

Deno.test(needing("a new Rust module or a variable counts at once", "rustc"), async () => {
  using desk = tinyDesk();
  desk.write({
    "a.rs": 'mod extra; fn main() { println!("{}", env!("SUM")); }',
    "extra.rs": "",
  });
  const verdict = async (SUM) =>
    (await desk.json(["add", "a.rs", ...ONE_CASE], { env: { SUM } })).verdict;
  assert.deepEqual([await verdict("3"), await verdict("4")], ["AC", "WA"]);
  desk.write({ "extra/mod.rs": "" });
  assert.equal(await verdict("3"), "CE");
});

Deno.test(needing("a new Java class that hides another counts at once", "javac"), async () => {
  using desk = tinyDesk();
  desk.write({
    "a.java":
      "class A { public static void main(String[] a) { System.out.println(M\\u0061th.abs(3)); } }",
  });
  assert.equal((await desk.json(["add", "a.java", ...ONE_CASE])).verdict, "AC");
  desk.write({ "Math.java": "class Math { static int abs(int n) { return 6; } }" });
  assert.equal((await desk.json(["add", "a.java", ...ONE_CASE])).verdict, "WA");
});

const JAVA = {
  "a.java": "class A { public static void main(String[] a) { System.out.println(Extra.x()); } }",
  "Extra.java": "class Extra { static int x() { return 3; } }",
};
const PERL = { "a.pl": "use Extra; say Extra::x();", "Extra.pm": "package Extra; sub x { 3 } 1;" };
const SPLITTING = "a:b,c;d=e {build} $0";

for (
  const [files, flags, ...tools] of [[JAVA, [], "javac"], [JAVA, ["--sandbox"], "javac", "bwrap"], [
    PERL,
    [],
    "perl",
  ]]
) {
  const [file, imported] = Object.keys(files);
  const name = `${[file, ...flags].join(" ")} works with separators in its path and the cache's`;
  Deno.test(needing(name, ...tools), async () => {
    using desk = tinyDesk();
    for (const name in files) desk.write({ [`${SPLITTING}/${name}`]: files[name] });
    const env = ownCache(desk.path(`cache ${SPLITTING}`));
    const judge = () =>
      desk.json(["add", `${SPLITTING}/${file}`, "--jobs", "1", ...flags], { env });
    const report = await judge();
    assert.deepEqual(
      report.cases.map(({ verdict }) => verdict),
      ["AC", "WA", "WA"],
      JSON.stringify(report),
    );
    assert.equal(desk.read(`${SPLITTING}/${imported}`), files[imported]);
    if (flags.length) return;
    const broken = desk.write({ [`${SPLITTING}/${imported}`]: "class Extra {" });
    const { buildMessage } = await judge();
    assert.ok(buildMessage.includes(broken), buildMessage);
  });
}

const mayMount = Boolean(which("unshare")) &&
  new Deno.Command("unshare", { args: ["-rm", "mount", "-t", "tmpfs", "none", "/tmp"] })
    .outputSync().success;

Deno.test({
  name: "a cache that runs no programs is named, and still serves scripts (needs gcc and unshare)",
  ignore: !mayMount || !which("gcc"),
  async fn() {
    using desk = tinyDesk();
    Deno.mkdirSync(desk.path("cache"));
    const mounting = ["-rm", "sh", "-c", 'mount -t tmpfs -o noexec none cache && exec "$@"', "sh"];
    const judge = (file) =>
      finished(new Deno.Command("unshare", {
        args: [
          ...mounting,
          Deno.execPath(),
          "run",
          "-A",
          `${ROOT}/judge/main.ts`,
          "add",
          program(file),
        ],
        cwd: desk.folder,
        env: { ...desk.env, ...ownCache(desk.path("cache")) },
        stdout: "piped",
        stderr: "piped",
      }).spawn());
    const { code, stderr } = await judge("right/add.c");
    assert.equal(code, 2);
    assert.match(stderr, /cache\/kata-judge.*noexec.*XDG_CACHE_HOME/s);
    assert.equal((await judge("right/function.js")).code, 0);
  },
});

Deno.test("a cache that cannot be written is named", async () => {
  using desk = tinyDesk();
  const env = ownCache(desk.write({ cache: "a file" }));
  const { code, error } = await desk.json(["add", program("right/function.js")], { env });
  assert.equal(code, 2);
  assert.match(error.message, /cache\/kata-judge, cannot be written.*XDG_CACHE_HOME/);
});

const STUB = "#!/bin/sh\necho 'No developer tools were found.' >&2\nexit 1";
const STUBS = [
  ["gcc", "add.c", STUB, /C needs gcc.*No developer tools.*build-essential/],
  ["g++", "add.cpp", "#!/no/such/shell", /C\+\+ needs g\+\+.*build-essential/],
  ["go", "add.go", STUB, /Go needs go.*golang-go/],
  ["perl", "add.pl", STUB, /Perl needs perl.*install perl/],
  ["javac", "any-name.java", STUB, /Java needs javac.*default-jdk/, "java"],
  ["java", "any-name.java", STUB, /Java needs java,.*default-jdk/, "javac"],
  ["python3", "add.py", undefined, /Python needs python3, which does not start.*install python3/],
];

for (const [tool, file, script, advice, ...tools] of STUBS) {
  Deno.test(
    needing(`a ${tool} that only fails comes with how to install it`, ...tools),
    async () => {
      using desk = tinyDesk();
      const stub = desk.write({ [`bin/${tool}`]: script ?? Deno.readFileSync(which("false")) });
      Deno.chmodSync(stub, 0o755);
      const env = { PATH: `${desk.path("bin")}:${desk.env.PATH}` };
      const report = await desk.json(["add", program(`right/${file}`)], { env });
      assert.equal(report.code, 2, JSON.stringify(report));
      assert.match(report.error.message, advice);
    },
  );
}

Deno.test(
  needing("a compiler without its linker or assembler says so", "rustc", "gcc"),
  async () => {
    using desk = tinyDesk();
    Deno.mkdirSync(desk.path("bin"));
    for (const [tool, file] of [["rustc", "add.rs"], ["gcc", "add.c"]]) {
      Deno.symlinkSync(which(tool), desk.path(`bin/${tool}`));
      desk.write({ [file]: Deno.readFileSync(program(`right/${file}`)) });
      const report = await desk.json(["add", file], { env: { PATH: desk.path("bin") } });
      // A compiler that brings all its parts along needs nothing from PATH.
      if (report.verdict === "AC") continue;
      assert.match(report.error?.message ?? report.buildMessage, /needs .*build-essential/);
    }
  },
);

Deno.test("a user's own build command that fails is CE, though it knows no --version", async () => {
  using desk = tinyDesk();
  const row = { extensions: ["x"], build: ["false"], run: ["true"] };
  desk.write({ "attempts/languages.json": JSON.stringify({ x: row }), "a.x": "text" });
  assert.equal((await desk.json(["add", "a.x"])).verdict, "CE");
});

const MISTAKES = [
  ["first line.go", "packge main", 1, "go"],
  ["import.go", 'package main\nimport "fmt', 2, "go"],
  ["panic.go", 'package main\nfunc main() { panic("no") }', 2, "go"],
  [
    "throws.java",
    "class A { public static void main(String[] a) {\nthrow new Error(); } }",
    2,
    "javac",
  ],
];

for (const [file, source, line, tool] of MISTAKES) {
  Deno.test(needing(`the message for ${file} names that file, not its copy`, tool), async () => {
    using desk = tinyDesk();
    const path = desk.write({ [file]: source });
    const { buildMessage, cases } = await desk.json(["add", file, ...ONE_CASE]);
    const message = buildMessage ?? cases[0].stderr;
    assert.ok(message.includes(`${path}:${line}`), message);
    assert.doesNotMatch(message, /main\.go|Attempt\.java/);
  });
}

import assert from "node:assert/strict";
import { Desk, exists } from "./harness.ts";
import { GENERATOR, smallKata } from "./small_kata.ts";

type Found = { kata: string; file: string; line: number; check: string; message: string };

const fn = (body: string) => `export function solution(n: number) { ${body} }\n`;
const recipe = (pins = {}) => JSON.stringify({ "secret/big": { seed: 1, size: 1, ...pins } });

/** Each kata's changes, and then every problem that it must have: a file, and words about it. */
const BROKEN: Record<string, [Record<string, string | null>, Record<string, RegExp>]> = {
  incomplete: [
    { "kata.json": '{"timeLimit": 1}', "solution.ts": null, "fixtures/lost.out": "1" },
    { "kata.json": /timeLimitMs/, "": /no reference/, "fixtures/lost.out": /no lost\.in/ },
  ],
  untidy: [{
    "README.md":
      "\ufeff# T\r\n\r\n![x](gone.svg)\r\n\r\n```input\r\n5\r\n```\r\n```output\r\n2\r\n```",
    "validate.ts": "export const validate = ({ input }) => Number(input) < 10 || 'too large';",
    "fixtures/secret/twin.in": "5\r\n",
    "fixtures/secret/twin.out": "1",
    "fixtures/secret/huge.in": "99",
    "fixtures/secret/open.in": "3",
    "fixtures/secret/lie.in": "4",
    "fixtures/secret/lie.out": "0",
    "fixtures/secret/typo.inn": "4",
  }, {
    "README.md:3": /gone\.svg is missing/,
    "README.md:8": /differs from the answer of sample\/five/,
    "fixtures/secret/twin.in": /same input as sample\/five/,
    "fixtures/secret/huge.in": /too large/,
    "fixtures/secret/open.in": /no answer/,
    "fixtures/secret/lie.out": /reference disagrees/,
    "fixtures/secret/typo.inn": /no case uses it/,
  }],
  weak: [{
    "wrong/passes.ts": `// WA: Always one.\n${fn("return 1;")}`,
    "wrong/crashes.ts": `// WA: Throws.\n${fn("throw n;")}`,
    "wrong/caught.ts": `// WA: Echoes.\n${fn("return n;")}`,
    "wrong/silent.ts": fn("return 7;"),
    "generate.ts": GENERATOR,
    "brute.ts": fn("return n >= 0 ? 1 : 0;"),
  }, {
    "wrong/passes.ts": /passes every case/,
    "wrong/crashes.ts": /declares WA, but gets RE/,
    "wrong/silent.ts:1": /declares no verdict/,
    "brute.ts": /disagrees with solution\.ts on the input "0"/,
  }],
  drifting: [{
    "generate.ts": "export const generate = () => `${Math.floor(Math.random() * 1e9)}\\n`;",
    "fixtures/generated.json": recipe({ inputSha256: "0".repeat(64) }),
  }, { "generate.ts": /two different inputs/, "fixtures/generated.json": /no longer gives/ }],
  lax: [
    { "check.ts": "export const check = () => true;" },
    { "check.ts": /starter passes/ },
  ],
  "bonus-fails": [
    { "fixtures/hard/1.in": "6", "fixtures/hard/1.out": "0" },
    { "fixtures/hard/1.out": /reference disagrees/ },
  ],
  "invalid-answer": [{
    "kata.json": null,
    "score.ts": 'import { ensure } from "@judge"; export const score = () => ensure(false, "no");',
  }, { "solution.ts": /gets WA on sample\/five: no/, "README.md:7": /scorer refuses/ }],
  package: [{
    "kata.json": null,
    "solution.ts": null,
    "problem.yaml": "name: One\n",
    "data/secret/1.in": "5\n",
    "data/secret/1.ans": "1\n",
    "submissions/accepted/one.js": "console.log(1);",
    "submissions/wrong_answer/two.js": "console.log(2);",
    "submissions/wrong_answer/misfiled.js": "console.log(2 - 1);",
  }, { "submissions/wrong_answer/misfiled.js": /passes every case/ }],
  narrow: [{
    "solution.ts": fn("return n === 6 ? 2 ** 31 : 1;"),
    "fixtures/secret/wide-in.in": "2147483648",
    "fixtures/secret/wide-in.out": "1",
    "fixtures/secret/wide-out.in": "6",
    "fixtures/secret/wide-out.out": "2147483648",
    "fixtures/secret/edge.in": "-2147483648",
    "fixtures/secret/edge.out": "1",
    "generate.ts": "export const generate = ({ size }) => `${size * 1e7}\\n`;",
  }, {
    "fixtures/secret/wide-in.in": /"n" holds 2147483648, too large for an int/,
    "fixtures/secret/wide-out.in": /Make "returns" long/,
    "generate.ts": /too large for an int/,
  }],
  "drifts-when-large": [
    {
      "generate.ts": "export const generate = ({ size }) => `${size < 500 || Math.random()}`;",
      "kata.json": null,
      "solution.ts": "console.log(1);",
    },
    { "generate.ts": /two different inputs/ },
  ],
  "brittle-checker": [{
    "check.ts": "export const check = ({ actual }) => BigInt(actual) === 1n;",
    "fixtures/secret/lie.in": "4",
    "fixtures/secret/lie.out": "2",
  }, { "check.ts": /must refuse an output such as "hello/, "fixtures/secret/lie.out": /refuses/ }],
  "invalid-example": [{
    "kata.json": null,
    "solution.ts": "console.log(2);",
    "score.ts": `import { ensure } from "@judge";
      export const score = ({ answer }) => (ensure(answer.trim() === "2", "not two"), 1);`,
  }, { "README.md:7": /scorer refuses this output \(not two/ }],
  hollow: [{
    "README.md": "",
    "wrong/misnamed.ts": "// WA: Always zero.\nexport const solve = () => 0;",
    "wrong/mute.ts": "// WA: Always zero.\nprocess.stdin;",
    "fixtures/own/1.in": "1",
    "fixtures/own/1.out": "1",
  }, {
    "README.md:1": /empty/,
    "wrong/misnamed.ts": /looked for solution\(n\), and found solve/,
    "wrong/mute.ts": /prints nothing/,
    fixtures: /"own"/,
  }],
  "broken-scorer": [
    { "kata.json": null, "score.ts": "export const score = () => { throw 1; };" },
    { "score.ts": /crashed/ },
  ],
};

Deno.test("verify reports every problem, each on its file", async () => {
  using desk = new Desk({ katas: "katas" });
  for (const [name, [changes]] of Object.entries(BROKEN)) desk.write(smallKata(name, changes));
  const { code, problems } = await desk.json(["verify", "--junit", "report.xml"]);
  assert.equal(code, 1);
  for (const [name, [, wanted]] of Object.entries(BROKEN)) {
    const found = problems.filter(({ kata }: Found) => kata === name)
      .map(({ file, line, message }: Found) => [
        file.slice(`katas/${name}/`.length) + (line ? `:${line}` : ""),
        message,
      ]);
    assert.deepEqual(found.map(([place]: string[]) => place).sort(), Object.keys(wanted).sort());
    for (const [place, message] of found) assert.match(message, wanted[place]);
  }
  assert.match(desk.read("report.xml"), /name="brute" classname="weak"[^>]*><failure/);
});

Deno.test("a three-part kata passes, and the summary says what was skipped", async () => {
  using desk = new Desk({ katas: "katas" });
  const program = "console.log(Math.sign(Number(await new Response(Deno.stdin.readable).text())));";
  desk.write(smallKata("bare", { "kata.json": null, "solution.ts": program }));
  const { code, stdout } = await desk.run(["verify"]);
  assert.equal(code, 0, stdout);
  assert.match(stdout, /nothing independent confirms/);
  assert.match(stdout, /1 kata verified\. Skipped: inputs, generator, brute, wrong\./);
});

Deno.test("a reference that needs most of the time limit is a problem", async () => {
  using desk = new Desk({ katas: "katas" });
  // It counts its own CPU time, so a busy machine changes nothing.
  const spin = `import { cpuUsage } from "node:process";
    while (cpuUsage().user + cpuUsage().system < 330_000);\nconsole.log(1);`;
  desk.write(smallKata("slow", { "kata.json": '{"timeLimitMs": 600}', "solution.ts": spin }));
  const { problems } = await desk.json(["verify"]);
  assert.match(problems[0].message, /over half of the limit/);
});

Deno.test("--fix writes missing answers and pins, and changes none that exist", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(smallKata("k", {
    "generate.ts": "export const generate = () => '7\\n';",
    "fixtures/generated.json": recipe(),
    "fixtures/secret/open.in": "-3\n",
    "fixtures/secret/lie.in": "4\n",
    "fixtures/secret/lie.ans": "0\n",
  }));
  const { problems } = await desk.json(["verify", "--fix"]);
  assert.deepEqual(problems.map(({ file }: Found) => file), ["katas/k/fixtures/secret/lie.ans"]);
  assert.equal(desk.read("katas/k/fixtures/secret/open.out"), "0\n");
  assert.equal(desk.read("katas/k/fixtures/secret/lie.ans"), "0\n");
  assert.ok(!exists(desk.path("katas/k/fixtures/secret/lie.out")));
  // From sha256sum.
  assert.deepEqual(JSON.parse(desk.read("katas/k/fixtures/generated.json"))["secret/big"], {
    seed: 1,
    size: 1,
    inputSha256: "10159baf262b43a92d95db59dae1f72c645127301661e0a3ce4e38b295a97c58",
    outputSha256: "4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865",
  });
});

Deno.test("--fix takes no answer from a reference that fails a sample", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(smallKata("k", { "solution.ts": fn("n > 0;"), "fixtures/secret/open.in": "3" }));
  const { code, fixed } = await desk.json(["verify", "--fix"]);
  assert.deepEqual([code, fixed], [1, []]);
  assert.ok(!exists(desk.path("katas/k/fixtures/secret/open.out")));
});

Deno.test("files that do not do their part's job are pointed out", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(smallKata("k", {
    "solution.py": "print(2)",
    "checker.ts": "",
    "editorial.md": "# How\n\nCompare.\n",
    "brute.ts": 'export { solution } from "./solution.ts";',
  }));
  const { code, advice, skipped } = await desk.json(["verify"]);
  assert.equal(code, 0);
  assert.deepEqual(
    advice.map(({ file }: Found) => file).sort(),
    ["katas/k/checker.ts", "katas/k/editorial.md", "katas/k/solution.py"],
  );
  assert.match(skipped.find(({ check }: Found) => check === "brute").message, /reference again/);
});

Deno.test("a hook that breaks two checks is listed once, and fails both", async () => {
  using desk = new Desk({ katas: "katas" });
  const generator = "export const generate = () => { throw 1; };";
  desk.write(smallKata("k", { "generate.ts": generator, "fixtures/generated.json": recipe() }));
  assert.equal((await desk.json(["verify", "--junit", "report.xml"])).problems.length, 1);
  assert.match(desk.read("report.xml"), /name="generator"[^>]*><failure/);
});

Deno.test("--mutants finds a gap, lists what is harmless, and --fix closes the gap", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(smallKata("k", {
    "generate.ts": GENERATOR,
    "solution.ts": `import { sign } from "./sign.ts";\n${fn("return sign(n);")}`,
    "sign.ts": "export const sign = (n: number) =>\n  Number(n > 0) ^ Number();\n",
    "fixtures/secret/one.in": "1\n",
    "fixtures/secret/one.out": "1\n",
  }));
  const { code, problems, survivors } = await desk.json(["verify", "--mutants"]);
  assert.equal(code, 1);
  assert.deepEqual(problems.map(({ file, line }: Found) => [file, line]), [
    ["katas/k/sign.ts", 2],
    ["katas/k/sign.ts", 2],
  ]);
  assert.match(problems[0].message, /n > 0 → n >= 0\. It gets WA on the input "0"/);
  assert.deepEqual(survivors.map(({ message }: Found) => message), [
    "Number(n > 0) ^ Number() → Number(n > 0) | Number()",
  ]);

  const { fixed } = await desk.json(["verify", "--mutants", "--fix"]);
  assert.equal(fixed.length, 1, "one case catches both");
  assert.equal(desk.read(fixed[0].file), "0\n");
  assert.equal(desk.read(fixed[0].file.replace(/in$/, "out")), "0\n");
  assert.equal((await desk.json(["verify", "--mutants"])).code, 0);
});

Deno.test("a new kata passes verify and is listed; a taken or unsafe name is refused", async () => {
  using desk = new Desk({ katas: "katas" });
  assert.equal((await desk.json(["new", "my-kata", "--kind", "function"])).path, "katas/my-kata");
  const { code, problems, skipped, advice } = await desk.json(["verify", "my-kata"]);
  assert.deepEqual([code, problems, skipped, advice], [0, [], [], []]);
  assert.equal((await desk.json(["list"])).katas[0].title, "My kata");

  desk.write({ "katas/my-kata/README.md": "# Mine\n" });
  for (const name of ["my-kata", "verify", "../out", "Two Words"]) {
    const { code, error } = await desk.json(["new", name]);
    assert.equal(code, 2);
    assert.match(error.message, /Choose another name/);
  }
  assert.equal(desk.read("katas/my-kata/README.md"), "# Mine\n");
  assert.deepEqual(Array.from(Deno.readDirSync(desk.path("katas")), (e) => e.name), ["my-kata"]);
});

import assert from "node:assert/strict";
import { Desk, needing } from "./harness.ts";

const LIST = "katas/tally/fixtures/cases.txt";
const SLIPS = "katas/tally/wrong/slips.txt";

const REFERENCE = `import { LIMIT } from "./limit.ts";
export class Tally {
  total: number;
  constructor(start: number) { this.total = start; }
  add(amount: number): number { return this.total = Math.min(this.total + amount, LIMIT); }
}
`;

const listed = (name: string, [start, ...amounts]: number[], answer?: string) =>
  `--- ${name}\n["Tally"${', "add"'.repeat(amounts.length)}]\n` +
  `${JSON.stringify([start, ...amounts].map((each) => [each]))}\n${
    answer ? `=> ${answer}\n` : ""
  }\n`;

const CASES = listed("sample/1", [1, 2], "[null, 3]") +
  listed("secret/two", [0, 1, 1], "[null, 1, 2]") +
  listed("secret/full", [5, 5], "[null, 9]");

function tallyDesk(files: Record<string, string> = {}): Desk {
  const desk = new Desk({ katas: "katas" });
  const signature = {
    class: "Tally(start: int)",
    methods: ["add(amount: int): int"],
    bounds: ["0 <= start, amount <= 5", "1 <= calls <= 3"],
  };
  desk.write({
    "katas/tally/kata.json": JSON.stringify({ version: 3, signature }),
    "katas/tally/README.md": "# Tally",
    "katas/tally/solution.ts": REFERENCE,
    "katas/tally/limit.ts": "export const LIMIT = 9;",
    [LIST]: CASES,
    [SLIPS]: "--- forgets\nWA: The total is not kept.\n- return this.total =\n+ return\n",
    ...files,
  });
  return desk;
}

type Found = { file: string; line: number; message: string };

function assertFound(found: Found[], wanted: Record<string, RegExp>) {
  const places = found.map(({ file, line }) => `${file.split("/").at(-1)}:${line}`);
  assert.deepEqual(places.toSorted(), Object.keys(wanted).sort());
  found.forEach(({ message }, at) => assert.match(message, wanted[places[at]]));
}

Deno.test("listed cases are judged, and a slip of a reference with imports is diagnosed", async () => {
  using desk = tallyDesk({
    "a.js":
      "class Tally { constructor(s) { this.s = s; } add(n) { return Math.min(this.s + n, 9); } }",
  });
  const { cases, diagnosis } = await desk.json(["tally", "a.js"]);
  assert.deepEqual(
    cases.map(({ name, verdict }: Record<string, string>) => `${name} ${verdict}`),
    ["sample/1 AC", "secret/full AC", "secret/two WA"],
  );
  assert.match(diagnosis, /The total is not kept/);
  assert.equal((await desk.json(["tally", "a.js", "--case", "full"])).verdict, "AC");
});

Deno.test("verify names the line of each faulty case and slip, and each failing model", async () => {
  using desk = tallyDesk({
    "katas/tally/models/solution.js": "class Tally { add(n) { return 3; } }",
    [SLIPS]: `--- absent\nWA: A.\n- this.sum\n+ 0
--- twice\nWA: B.\n- start\n+ 0
--- mute\n- Math.min\n+ Math.max
--- harmless\nWA: C.\n- + amount\n+ + 1 * amount
--- forgets\nWA: D.\n- return this.total =\n+ return
--- forgets-too\nWA: E.\n- return this.total =\n+ return 0 +`,
  });
  assertFound((await desk.json(["verify", "tally"])).problems, {
    "slips.txt:3": /"this\.sum" is not in solution\.ts/,
    "slips.txt:7": /occurs 2 times in solution\.ts \(line 4\)/,
    "slips.txt:9": /declares no verdict/,
    "slips.txt:12": /passes every case/,
    "slips.txt:20": /as forgets does/,
    "solution.js:null": /gets WA on secret\/full/,
  });
  desk.write({
    [LIST]: CASES + listed("secret/a", [6, 1], "[null, 7]") + listed("secret/b", [2, 1]) +
      listed("secret/c", [3, 1], '[null, "4"]') + listed("secret/d", [4, 1], "[null, 4]") +
      "--- secret/e\n1\n1\nadd\n1\n=> 2",
  });
  assertFound((await desk.json(["verify", "tally"])).problems, {
    "cases.txt:16": /refuses secret\/a/,
    "cases.txt:21": /secret\/b has no answer/,
    "cases.txt:28": /fit the kata's call/,
    "cases.txt:33": /reference disagrees/,
    "cases.txt:35": /not written as in JSON/,
  });
  assert.match((await desk.json(["tally"])).error.message, /cases\.txt: line 21: .* no answer/);
});

Deno.test("--fix answers listed cases and appends what mutants need, keeping CRLF", async () => {
  const before = listed("sample/1", [1, 2], "[null, 3]") + listed("secret/two", [0, 1, 1]);
  using desk = tallyDesk({
    [LIST]: before.replaceAll("\n", "\r\n"),
    "katas/tally/solution.ts": REFERENCE.replace(/import.*/, "const LIMIT = 9;"),
  });
  const { error, problems } = await desk.json(["verify", "tally", "--mutants", "--fix"]);
  assert.deepEqual([error, problems], [undefined, []]);
  const after = desk.read(LIST);
  assert.doesNotMatch(after, /[^\r]\n/);
  assert.match(
    after,
    /\[\[0\],\[1\],\[1\]\]\r\n=> \[null, 1, 2\]\r\n\r\n--- secret\/mutant-solution-line-1/,
  );
  assert.match(after, /\["Tally", "add".*\r\n\[\[\d\], .*\r\n=> \[null, .*9\]\r\n$/);
  assert.equal((await desk.json(["tally"])).verdict, "AC");
});

Deno.test("the earlier formats ignore cases.txt, slips.txt and models/", async () => {
  using desk = tallyDesk({
    [LIST]: "notes",
    [SLIPS]: "notes",
    "katas/tally/models/solution.js": "notes",
    "katas/tally/fixtures/1.in": "1\n1\nadd\n2\n",
    "katas/tally/fixtures/1.out": "3\n",
  });
  const settings = JSON.parse(desk.read("katas/tally/kata.json"));
  desk.write({ "katas/tally/kata.json": JSON.stringify({ ...settings, version: 2 }) });
  assert.equal((await desk.json(["tally"])).verdict, "AC");
  assertFound((await desk.json(["verify", "tally"])).problems, {
    "cases.txt:null": /no case uses it/,
  });
});

Deno.test(
  needing("the sandbox hides listed cases, slips and models", "bwrap", "python3"),
  async () => {
    const model = "katas/tally/models/solution.py";
    using desk = tallyDesk({ [model]: "" });
    const paths = JSON.stringify([LIST, SLIPS, model].map((name) => desk.path(name)));
    desk.write({
      "a.py": `import os\ninput()\nprint(sum(map(os.path.exists, ${paths})))`,
    });
    const seen = async (...flags: string[]) =>
      (await desk.json(["tally", "a.py", "--case", "sample/1", ...flags])).verdict;
    // The sample's answer is 3.
    assert.deepEqual([await seen(), await seen("--sandbox")], ["AC", "WA"]);
  },
);

Deno.test("a statement shows its first sample as a program reads and prints it", async () => {
  using desk = new Desk();
  const { statement } = await desk.json(["show", "cable-outages"]);
  // "PHHHH" with five cables, of which the first two are [0, 1] and [1, 2], gives [0, 0, 0, 2, 1].
  assert.match(statement, /## Input[^]*\n {4}PHHHH\n {4}5\n {4}2\n {4}0 1\n {4}2\n {4}1 2\n/);
  assert.match(statement, /## Output[^]*\n {4}5\n {4}0 0 0 2 1\n$/);
});

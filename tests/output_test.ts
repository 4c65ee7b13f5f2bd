import assert from "node:assert/strict";
import { judged, ONE_CASE, ownKata, program, tinyDesk } from "./add_kata.ts";
import { Desk, needing } from "./harness.ts";

Deno.test(
  needing(
    "output that is only saved differently passes, and output that only looks right fails",
    "python3",
  ),
  async () => {
    const printing = async (text) =>
      (await judged("output/prints.py", [...ONE_CASE, "--", text])).cases[0];
    assert.equal((await printing(String.raw`\xef\xbb\xbf%d \t\r\n\r\n`)).verdict, "AC");
    assert.match((await printing(String.raw`%d\xc2\xa0`)).reason, /got 3⟨NBSP⟩ .*no-break space/);
    assert.match((await printing(String.raw`\x1b[33m%d\x1b[0m`)).reason, /⟨ESC⟩\[33m3.*colour/);
  },
);

Deno.test("a candidate gets its input with LF and no BOM, however the fixture was saved", async () => {
  using desk = tinyDesk();
  const utf16 = (text) =>
    Uint8Array.from([0xff, 0xfe, ...[...text].flatMap((letter) => [letter.charCodeAt(0), 0])]);
  desk.write({
    "saved/1.IN": "\ufeffa\r\nb",
    "saved/1.Out": "\ufeff61 0a 62 0a \r\n\r\n",
    "saved/2.in": utf16("a\r\nb\r\n"),
    "saved/2.ans": utf16("61 0a 62 0a\r\n"),
  });
  const report = await desk.json(["add", "--cases", "saved", "--run", "od -An -tx1"]);
  assert.deepEqual([report.verdict, report.total], ["AC", 2]);
});

Deno.test(
  needing("standard error never fails a case, and is shown cut and harmless", "python3"),
  async () => {
    assert.equal((await judged("output/noisy_stderr.py", [...ONE_CASE, "--", "0"])).verdict, "AC");
    using desk = tinyDesk();
    const { stdout } = await desk.run([
      "add",
      program("output/noisy_stderr.py"),
      ...ONE_CASE,
      "--",
      "1",
    ]);
    assert.match(stdout, /first ⟨ESC⟩\[2J words[^]*last words/);
    assert.ok(stdout.length < 5000 && !stdout.includes("\x1b"));
  },
);

Deno.test(
  needing("a crash after the right output is RE, with the signal and the output", "gcc"),
  async () => {
    using desk = tinyDesk();
    const { stdout, code } = await desk.run(["add", program("output/prints_then_crashes.c")]);
    assert.match(stdout, /Runtime error on sample\/1[^]*got +3\n.*SIGSEGV/);
    assert.equal(code, 1);
    assert.match((await judged("output/exits_7.sh")).cases[0].reason, /exit code 7/);
  },
);

Deno.test("printing for ever is OLE", async () => {
  assert.equal((await judged("output/prints_for_ever.sh", ONE_CASE)).verdict, "OLE");
});

Deno.test("a difference deep in a large output is shown with its neighbours", async () => {
  using desk = tinyDesk();
  const numbers = Array.from({ length: 500_000 }, (_, n) => n);
  desk.write({
    "big/1.in": `x\n${numbers.with(400_000, -1).join(" ")}`,
    "big/1.out": `x\n${numbers.join(" ")}`,
  });
  const { stdout } = await desk.run(["add", "--cases", "big", "--run", "cat"]);
  assert.match(stdout, /line 2, token 400001: expected 400000, got -1/);
  assert.match(stdout, /… 399998 399999 -1 400001 400002 /);
  assert.ok(stdout.length < 1500);
});

Deno.test(
  needing("unread input, list syntax and a forgotten return are named", "python3"),
  async () => {
    assert.match((await judged("output/ignores_input.py")).diagnosis, /input seems unread/);
    assert.match((await judged("output/prints_a_list.py")).diagnosis, /no brackets, commas/);
    assert.match((await judged("output/forgets_return.py")).diagnosis, /returns nothing/);
  },
);

Deno.test(
  needing("a checker decides, and its own faults are never the attempt's", "perl"),
  async () => {
    using desk = new Desk({ katas: "katas" });
    const checking = async (body) => {
      desk.write(
        ownKata({
          "check.ts":
            `import { ensure } from "@judge";\nexport function check({ input, expected, actual }) { ${body} }`,
        }),
      );
      const { verdict, code, cases: [{ reason }] } = await desk.json(["own", "--run", "echo 4"]);
      return `${verdict} ${code} ${reason}`;
    };
    assert.equal(
      await checking('console.log("hi"); return input + expected + actual === "1 2\\n3\\n4\\n";'),
      "AC 0 null",
    );
    assert.equal(await checking('return "too big";'), "WA 1 too big");
    assert.equal(await checking('ensure(false, "too odd");'), "WA 1 too odd");
    assert.match(await checking("null.x;"), /^JE 2 .*check\.ts: it crashed: TypeError/);
    assert.match(await checking(""), /^JE 2 .*check\.ts: check must return/);
    assert.match(await checking("Deno.exit(0);"), /^JE 2 .*check\.ts: it ended its process/);
    assert.match(await checking("return 1 +;"), /^JE 2 .*check\.ts/);
  },
);

Deno.test(needing("a checker that hangs is JE", "perl"), async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(
    ownKata({
      "check.ts": "export const check = () => new Promise((wake) => setTimeout(wake, 1e6));",
    }),
  );
  const report = await desk.json(["own", "--run", "echo 3"], { env: { JUDGE_TIME_FACTOR: "0.1" } });
  assert.deepEqual([report.verdict, report.code], ["JE", 2]);
  assert.match(report.cases[0].reason, /check\.ts: it gave no result/);
});

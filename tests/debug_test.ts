import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tinyDesk } from "./add_kata.ts";
import { finished, needing, ROOT } from "./harness.ts";
import { Inspector } from "./inspector.ts";

const CASE = { "attempts/add/cases/mine.in": "20 22\n", "attempts/add/cases/mine.out": "42\n" };

function newDesk(files: Record<string, string>) {
  const desk = tinyDesk();
  desk.write({ ...files, ...CASE });
  return desk;
}

function launchConfiguration(type: string, file: string) {
  const values: Record<string, string> = {
    workspaceFolder: ROOT,
    file,
    fileBasenameNoExtension: "add",
  };
  const filled = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\$\{(\w+)\}/g, (_, name) => values[name]) : value;
  return JSON.parse(Deno.readTextFileSync(join(ROOT, ".vscode/launch.json")), filled)
    .configurations.find((each: { type: string }) => each.type === type);
}

/** Lets the program run to its first stop, and returns the line and the value of `total` there. */
async function firstStop(child: Deno.ChildProcess, breakpoint?: { file: string; line: number }) {
  const inspector = await Inspector.attach(child.stderr);
  // An editor connects at once, and takes its time over the breakpoints.
  await new Promise((wake) => setTimeout(wake, 200));
  await inspector.send("Runtime.enable");
  await inspector.send("Debugger.enable");
  if (breakpoint) {
    const url = pathToFileURL(breakpoint.file).href;
    await inspector.send("Debugger.setBreakpointByUrl", { url, lineNumber: breakpoint.line - 1 });
  }
  type Frame = { callFrameId: string; location: { lineNumber: number } };
  const paused = inspector.next<{ callFrames: Frame[] }>("Debugger.paused");
  await inspector.send("Runtime.runIfWaitingForDebugger");
  const [{ callFrameId, location }] = (await paused).callFrames;
  const { result } = await inspector.send<{ result: { value: unknown } }>(
    "Debugger.evaluateOnCallFrame",
    { callFrameId, expression: "total" },
  );
  await inspector.send("Debugger.resume");
  inspector.close();
  const [stdout] = await Promise.all([child.stdout.text(), child.stderr.text()]);
  const { code } = await child.status;
  return { line: location.lineNumber + 1, total: result.value, code, stdout };
}

Deno.test("the editor's configuration stops in a function that is not exported", async () => {
  using desk = newDesk({
    "my attempts/types.ts": "export interface Pair { a: number }\nexport const ZERO: number = 0;",
    "my attempts/add.ts": `import { Pair, ZERO } from "./types.ts";
interface Unused {
  pair: Pair;
}

function solution(a: number, b: number): number {
  const total: number = a + b + ZERO;
  return total;
}`,
  });
  const file = desk.path("my attempts/add.ts");
  const { args, attachSimplePort, program } = launchConfiguration("node", file);
  assert.equal(program, join(ROOT, "judge/main.ts"));
  assert.deepEqual(args.slice(-2), ["--port", String(attachSimplePort)]);
  const child = desk.start([...args.with(-1, "0"), "--case", "mine"]);
  const { stdout, ...stop } = await firstStop(child, { file, line: 8 });
  assert.deepEqual(stop, { line: 8, total: 42, code: 0 });
  assert.match(stdout, /Accepted on own\/mine/);
});

Deno.test("a breakpoint stops a script that was written for Node", async () => {
  using desk = newDesk({
    "add.js": `\ufeff[a, b] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ");\r
total = a - b;\r
console.log(total);\r\n`,
  });
  const child = desk.start(["debug", "add", "add.js", "--port", "0", "--case", "mine"]);
  const { stdout, ...stop } = await firstStop(child, { file: desk.path("add.js"), line: 3 });
  assert.deepEqual(stop, { line: 3, total: -2, code: 1 });
  assert.match(stdout, /expected +42\s+got +-2/);
});

Deno.test("a debugger statement makes it wait, and a port in use is named", async () => {
  using desk = newDesk({
    "add.ts": "enum Sign { Plus = 1 }\nconst solution = (a: number, b: number) => {\n" +
      "  const total = a + Sign.Plus * b;\n  debugger;\n  return total;\n};",
  });
  const words = ["debug", "add", "add.ts", "--case", "mine", "--port"];
  const { total, code } = await firstStop(desk.start([...words, "0"]));
  assert.deepEqual({ total, code }, { total: 42, code: 0 });
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const refused = await desk.run([...words, String(taken.addr.port)]);
  assert.equal(refused.code, 2);
  assert.match(refused.stderr, /Port \d+ is not free/);
});

for (
  const [mode, source] of Object.entries({
    function: "def solution(a, b):\n    total = a + b\n    breakpoint()\n    return total\n",
    program: "import pdb\ntotal = int(input().split()[0]) + 22\npdb.set_trace()\nprint(total)\n",
  })
) {
  Deno.test(needing(`pdb stops in a Python ${mode}`, "python3"), async () => {
    using desk = newDesk({ "add.py": source });
    const child = desk.start(["debug", "add", "add.py", "--case", "mine"], { stdin: "piped" });
    await new Blob(["p total * 100\ncontinue\n"]).stream().pipeTo(child.stdin);
    const { code, stdout, stderr } = await finished(child);
    assert.match(stderr, /add\.py\([34]\)[^]*\(Pdb\) 4200\n/);
    assert.match(stdout, /Accepted on own\/mine/);
    assert.equal(code, 0);
  });
}

Deno.test(needing("the last failure is run, also by the editor", "python3", "deno"), async () => {
  using desk = newDesk({
    "attempts/add.py": "def solution(a, b):\n    return a + b + (a == 20)\n",
  });
  assert.match((await desk.run(["debug", "add"])).stderr, /on sample\/1, since no failure/);
  await desk.run(["add"]);
  const { code, stdout, stderr } = await desk.run(["debug", "add"]);
  assert.match(stderr, /on own\/mine, the last case that failed/);
  assert.match(stdout, /expected +42\s+got +43/);
  assert.equal(code, 1);

  const { program, args } = launchConfiguration("debugpy", desk.path("attempts/add.py"));
  const editor = new Deno.Command("python3", { args: ["-B", program, ...args], env: desk.env });
  assert.equal(new TextDecoder().decode((await editor.output()).stdout), "43\n");
});

Deno.test("debug refuses a group, and a kata with no attempt", async () => {
  using desk = newDesk({ "add.js": "" });
  const group = await desk.run(["debug", "add", "add.js", "--case", "secret"]);
  assert.match(group.stderr, /"secret" is \d+ cases\. Name one/);
  const nothing = await desk.run(["debug", "add"]);
  assert.match(nothing.stderr, /no attempt at add yet/);
  assert.deepEqual([group.code, nothing.code], [2, 2]);
});

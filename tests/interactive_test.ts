import assert from "node:assert/strict";
import { join } from "node:path";
import { Desk, FIXTURES, needing } from "./harness.ts";

const ECHO = join(FIXTURES, "packages/echo");

async function judged(kata, { script, program, files = {}, env = {} }) {
  using desk = new Desk();
  desk.write({ "try.py": `import sys\n${program}\n`, ...files });
  const candidate = script ? ["--run", script] : ["try.py"];
  return await desk.json([kata, ...candidate, "--time-limit", "500"], { env });
}

const ECHOING = "read word; echo $word;";
const AGAINST_A_VALIDATOR = {
  "is right, and reads to the end of its input": [`${ECHOING} cat >&2`, "AC"],
  "is wrong, and crashes on the reply": ["echo other; read word; read reply; exit 1", "WA"],
  "ends without a word": ["true", "WA"],
  "crashes before it answers": ["read word; exit 1", "RE"],
  "is right, and then crashes": [`${ECHOING} read reply; exit 3`, "RE"],
  "is right, and then sleeps": [`${ECHOING} sleep 60`, "TLE"],
};
for (const [behaviour, [script, verdict]] of Object.entries(AGAINST_A_VALIDATOR)) {
  Deno.test(needing(`a program that ${behaviour} gets ${verdict}`, "python3"), async () => {
    assert.equal((await judged(ECHO, { script })).verdict, verdict);
  });
}

for (const runner of ["usual", "portable"]) {
  Deno.test(needing(`the ${runner} runner names a forgotten flush`, "python3"), async () => {
    const program = "print(sys.stdin.readline()); sys.stdin.readline()";
    const { verdict, diagnosis, cases } = await judged(ECHO, {
      program,
      env: { JUDGE_RUNNER: runner },
    });
    assert.equal(verdict, "TLE");
    assert.match(diagnosis, /forget to flush.*flush=True/);
    assert.deepEqual(cases[0].transcript, [{ speaker: "judge", text: "hello" }]);
  });
}

function kataWith(body) {
  return {
    "k/README.md": "# K\n",
    "k/solution.py": "",
    "k/fixtures/1.in": "7\n",
    "k/interact.ts": `import { ensure } from "@judge";
      export function interact({ input, send, receive }) { ${body} }`,
  };
}

const ASKING = `console.log("noise"); send("say", input.trim());
  ensure(receive().int("it", 0, 9) === 7, "not seven");`;
const AGAINST_A_HOOK = {
  "a refusal ends a program that would loop": {
    script: "echo 8; while :; do :; done",
    body: ASKING,
    verdict: "WA",
    reason: /^not seven$/,
  },
  "output after the end is refused": {
    script: "read verb number; echo $number; cat; echo more",
    body: ASKING,
    verdict: "WA",
    reason: /went on printing/,
  },
  "output without end is cut off": {
    script: "echo 7; cat /dev/zero",
    body: "receive();",
    verdict: "OLE",
    reason: /64 MiB/,
  },
  "a slow hook is not left to read all that a failed program wrote": {
    script: "seq 1000; exit 1",
    body:
      "for (;;) { send(receive().word('n')); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 90); }",
    verdict: "RE",
    reason: /exit code 1/,
  },
  "a hook that crashes is the kata's fault": {
    script: "cat",
    body: "null.oops;",
    verdict: "JE",
    reason: /interact\.ts[^]*TypeError/,
  },
};
for (const [name, { script, body, verdict, reason }] of Object.entries(AGAINST_A_HOOK)) {
  Deno.test(name, async () => {
    const { cases: [result] } = await judged("./k", { script, files: kataWith(body) });
    assert.equal(result.verdict, verdict);
    assert.match(result.reason, reason);
  });
}

Deno.test(
  needing("both sides may write more than a pipe holds before reading", "python3"),
  async () => {
    const { verdict } = await judged("./k", {
      program: "print('x' * 10**6, flush=True); print(len(input()))",
      files: kataWith(`send("y".repeat(1e6)); receive(); receive().int("the length", 1e6, 1e6);`),
    });
    assert.equal(verdict, "AC");
  },
);

Deno.test(needing("a failure shows the start and the end of the dialogue", "python3"), async () => {
  using desk = new Desk();
  desk.write({
    "try.py": "for _ in range(3000): print(int(input()) * 2, flush=True)\n",
    ...kataWith(`for (let n = 1;; n++) { send(n); receive().int("the double", 0, 5998); }`),
  });
  const { stdout } = await desk.run(["./k", "try.py"]);
  assert.match(
    stdout,
    /dialogue +judge │ 1\n +you +│ 2\n[^]*…\n[^]*judge │ 3000\n +you +│ 6000\n +why/,
  );
  assert.ok(stdout.split("\n").length < 30);
});

import assert from "node:assert/strict";
import { classic } from "./classic_kata.ts";
import { Desk, needing } from "./harness.ts";

Deno.test("hint --solution shows the model in the user's language, or in the one asked for", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write({
    ...classic("sign"),
    "katas/sign/models/solution.py": "# in Python\n",
    "katas/sign/models/Solution.java": "// in Java\n",
  });
  assert.equal((await desk.run(["hint", "sign", "--solution", "--lang", "cobol"])).code, 2);
  assert.equal((await desk.json(["hint", "sign", "--lang", "py"])).reference, null);
  const shown = async (...flags) =>
    (await desk.run(["hint", "sign", "--solution", ...flags])).stdout;
  assert.match(await shown(), /export function sign[^]*--lang (py|java) \(or (py|java)\)/);
  desk.write({ "attempts/sign.py": "", "attempts/other.java": "" });
  assert.match(await shown(), /# in Python/);
  assert.match(await shown("--lang", "java"), /\/\/ in Java/);
  assert.match(await shown("--lang", "go"), /export function sign[^]*no model in Go/);
});

/** Burns CPU time, and not time by the clock, on the one large case. */
const burning = (seconds) =>
  `import time
def sign(n):
    end = time.process_time() + (${seconds} if n > 1000 else 0)
    while time.process_time() < end: pass
    return int(n > 0)
`;

Deno.test(needing("only an attempt far slower than its model hears of it", "python3"), async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write({
    ...classic("sign"),
    "katas/sign/fixtures/cases.txt":
      "--- secret/large\nn = 9999\n=> 1\n--- hard/huge\nn = 99999\n=> 1\n",
  });
  const advice = async () => {
    const { verdict, diagnosis } = await desk.json(["sign"]);
    assert.equal(verdict, "AC");
    return diagnosis;
  };
  // The reference is quick, but it is no measure for an interpreted language.
  desk.write({ "attempts/sign.py": burning(0.4) });
  assert.equal(await advice(), null);
  desk.write({ "katas/sign/models/solution.py": burning(0.2) });
  assert.equal(await advice(), null);
  desk.write({ "katas/sign/models/solution.py": burning(0), "attempts/sign.py": burning(1.1) });
  assert.match(await advice(), /better method exists.* On secret\/large.*Python model.*--hard/);
});

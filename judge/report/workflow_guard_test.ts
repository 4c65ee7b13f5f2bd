import assert from "node:assert/strict";
import { Random } from "../library/random.ts";
import { workflowGuard } from "./workflow_guard.ts";

Deno.test("only what could be a workflow command is changed", () => {
  const guarded = workflowGuard()("  ::error::x\n:::y\nz ##[error]x\nstd::sort a ::b");
  assert.equal(guarded, "  : :error::x\n: ::y\nz ## [error]x\nstd::sort a ::b");
});

Deno.test("no command is left, wherever the text is cut", () => {
  const random = new Random(5);
  for (let round = 0; round < 5000; round++) {
    const pieces = Array.from({ length: 5 }, () => random.word(random.int(0, 4), "::##[ \t\n\rx"));
    const log = pieces.map(workflowGuard()).join("");
    assert.equal(log, workflowGuard()(pieces.join("")));
    for (const line of log.split(/[\n\r]/)) {
      assert.ok(!line.trimStart().startsWith("::") && !line.includes("##["), JSON.stringify(log));
    }
  }
});

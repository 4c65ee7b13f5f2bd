import assert from "node:assert/strict";
import { compareGrader } from "../judge/graders/compare.ts";
import { interactiveGrader } from "../judge/graders/interactive/interactive.ts";
import { LANGUAGES } from "../judge/languages/built_in.ts";
import { starterFor } from "../judge/workspace/starter_for.ts";
import { ownKata } from "./add_kata.ts";
import { Desk, needing } from "./harness.ts";

Deno.test(
  needing("an input that does not fit the signature is the kata's fault", "python3"),
  async () => {
    using desk = new Desk({ katas: "katas" });
    desk.write(
      ownKata({
        "kata.json": '{"signature": {"input": "n: int, list: int[n]", "returns": "int"}}',
        "fixtures/1.in": "3 1 2",
      }),
    );
    for (const language of ["py", "ts"]) {
      const { path } = await desk.json(["start", "own", "--lang", language]);
      const { verdict, cases } = await desk.json(["own", path]);
      assert.equal(verdict, "JE");
      assert.match(cases[0].reason, /1\.in: .*at "list", the input ends too early/);
    }
  },
);

Deno.test("only an interactive kata's starter speaks of flushing", async () => {
  const plain = {
    title: "T",
    grader: compareGrader({ mode: "tokens", ignoreCase: false }),
    tags: [],
  };
  const interactive = [
    { grader: interactiveGrader("interact.ts") },
    { grader: interactiveGrader({ path: "validator.py", flags: [], timeMs: 1 }) },
    { tags: ["interactive"] },
  ];
  for (const language of LANGUAGES.filter(({ id }) => id === "python" || id === "cpp")) {
    assert.doesNotMatch(await starterFor(plain, language), /flush/);
    for (const how of interactive) {
      assert.match(await starterFor({ ...plain, ...how }, language), /flush/);
    }
  }
});

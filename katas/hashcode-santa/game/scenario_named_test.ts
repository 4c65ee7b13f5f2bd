import assert from "node:assert/strict";
import { scenarioNamed } from "./scenario_named.ts";

Deno.test("a file names its scenario in full or by its first word, or not at all", () => {
  const names = ["secret/e_snowflake", "secret/f_rays"];
  for (
    const file of [
      "e_snowflake.out",
      "f.E-Snowflake.v2.txt",
      "e2.out",
      "output_e.txt",
      "run e 2.out",
    ]
  ) {
    assert.equal(scenarioNamed(file, names), "secret/e_snowflake", file);
  }
  for (const file of ["answer.out", "from_e_to_f.out", "not e at all.out", ".out"]) {
    assert.equal(scenarioNamed(file, names), undefined, file);
  }
});

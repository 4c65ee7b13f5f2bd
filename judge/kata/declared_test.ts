import assert from "node:assert/strict";
import { parseDeclaration } from "./declared.ts";

Deno.test("a declaration is read in any language's comment", () => {
  const sources = ["// WA: Slip.", "#!/bin/sh\n\n# wa : Slip. ", "/* WA: Slip. */", "-- WA: Slip."];
  for (const source of sources) {
    assert.deepEqual(parseDeclaration(`${source}\ncode`), { verdicts: ["WA"], sentence: "Slip." });
  }
});

Deno.test("a malformed declaration says what is wrong with it", () => {
  assert.match(parseDeclaration("code\n// WA: Slip.").problem, /declares no verdict/);
  assert.match(parseDeclaration("// AC: Fine.").problem, /declares "AC"/);
  assert.match(parseDeclaration("// TLE:").problem, /names no mistake/);
});

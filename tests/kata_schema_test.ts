import assert from "node:assert/strict";
import { kataSchema, SCHEMA_FILE } from "./kata_schema.ts";

Deno.test("docs/kata.schema.json is current", () => {
  assert.deepEqual(
    JSON.parse(Deno.readTextFileSync(SCHEMA_FILE)),
    JSON.parse(JSON.stringify(kataSchema())),
    "Rewrite it: deno run -A --config tests/deno.json tests/kata_schema.ts",
  );
});

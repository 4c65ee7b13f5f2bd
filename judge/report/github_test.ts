import assert from "node:assert/strict";
import { errorCommand, markdownTable } from "./github.ts";

Deno.test("an annotation is one command, whatever its text holds", () => {
  const error = { file: "a,b:c.ts", line: 3, title: "k: x", message: "100%\r\n::warning::hi" };
  const escaped = "::error file=a%2Cb%3Ac.ts,line=3,title=k%3A x::100%25⟨CR⟩%0A::warning::hi";
  assert.equal(errorCommand(error), escaped);
});

Deno.test("a table's cells stay text", () => {
  const table = markdownTable([["a"], ["x|y\n<img> [l](u) `c`"]]);
  assert.equal(table, "| a |\n| --- |\n| x\\|y \\<img\\> \\[l\\](u) \\`c\\` |\n");
});

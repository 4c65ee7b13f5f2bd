import assert from "node:assert/strict";
import { errorCommand, markdownTable } from "./github.ts";

Deno.test("an annotation is one command, whatever its text holds", () => {
  assert.equal(
    errorCommand({ file: "a,b:c.ts", line: 3, title: "k: x", message: "100%\r\n::warning::hi" }),
    "::error file=a%2Cb%3Ac.ts,line=3,title=k%3A x::100%25⟨CR⟩%0A::warning::hi",
  );
});

Deno.test("a table's cells stay text", () => {
  assert.equal(
    markdownTable([["a"], ["x|y\n<img> [l](u) `c`"]]),
    "| a |\n| --- |\n| x\\|y \\<img\\> \\[l\\](u) \\`c\\` |\n",
  );
});

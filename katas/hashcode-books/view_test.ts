import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { view } from "./view.ts";

const input = readFileSync(new URL("fixtures/sample/a_three_shelves.in", import.meta.url), "utf8");
const words = (answer?: string) => view({ input, answer }).replace(/(<[^>]*>)+/g, "|");

Deno.test("the picture accounts for every point, and for each library's room", () => {
  // Book 0 is late, books 2 and 5 are not listed, book 4 is elsewhere, and book 3 goes twice.
  const picture = words("2\n2 2\n6 3\n0 3\n1 3 0");
  assert.match(picture, /Points 24 of 36 · sign-ups 2 of 3 libraries/);
  assert.match(picture, /earned\|24\|[^|]*too late\|4\|[^|]*not listed\|3\|[^|]*libraries\|5\|/);
  assert.match(picture, /new book\|3\|[^|]*ships too\|1\|[^|]*nobody ships\|1\|[^|]*too late\|1\|/);
});

Deno.test("with no answer or an invalid one, the picture shows the scenario", () => {
  assert.match(words(), /Points on offer 36 · libraries 3/);
  assert.match(words("1\n<script>"), /Invalid at line 2\|.*not &lt;script&gt;.*some library\|36/);
  assert.doesNotMatch(view({ input, answer: "0" }), /NaN/);
});

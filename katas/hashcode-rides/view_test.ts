import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { view } from "./view.ts";

const input = readFileSync(new URL("fixtures/sample/a_first_fares.in", import.meta.url), "utf8");
const words = (answer?: string) => view({ input, answer }).replace(/(<[^>]*>)+/g, "|");

Deno.test("the picture accounts for every possible point, and every step of the fleet", () => {
  // Ride 0 starts at step 1, ride 1 is left out, ride 2 ends at step 12, and ride 3 starts at 9.
  const picture = words("2 0 2\n1 3");
  assert.match(picture, /Points 15 of 26 possible · in time 2 of 4 rides/);
  assert.match(picture, /earned\|15\|lost: finished late\|5\|lost: given to no vehicle\|6\|/);
  assert.match(picture, /earns\|9\|on a late ride\|5\|driving empty\|13\|with no rides left\|3\|/);
});

Deno.test("with no answer or an invalid one, the picture shows the scenario", () => {
  assert.match(words(), /Possible points 26 · rides 4/);
  assert.match(words("0\n<script>"), /Invalid at line 2\|.*not &lt;script&gt;.*possible\|26/);
});

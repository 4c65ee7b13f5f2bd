import assert from "node:assert/strict";
import { view } from "./view.ts";

const input = "9 0 1 2\n9 4\nAda 4 1 4 0\nBo 1 1 0 4\n";
const toAda = "LoadGift Ada\nLoadCarrots 1\nAccRight 2\nFloat 2\nDeliverGift Ada\n";

Deno.test("a child's area follows the score, and up is up", () => {
  const picture = view({ input });
  assert.match(picture, /<circle cx="860" cy="924" r="12"\/><circle cx="40" cy="104" r="6"\/>/);
  assert.doesNotMatch(picture, /polyline/);
});

Deno.test("an answer adds its route and its points", () => {
  const picture = view({ input, answer: `5\n${toAda}` });
  assert.match(picture, /points="40.0,924.0 860.0,924.0"/);
  assert.match(picture, /Points 4 of 5 · gifts 1 of 2/);
});

Deno.test("an invalid answer is drawn up to its offence, whose text stays text", () => {
  const picture = view({ input, answer: `6\n${toAda}<script> 1\n` });
  assert.match(picture, /points="40.0,924.0 860.0,924.0"/);
  assert.match(picture, /Invalid at line 7.*&lt;script&gt;/);
});

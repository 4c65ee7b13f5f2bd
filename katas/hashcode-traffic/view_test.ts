import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { view } from "./view.ts";

const sample = (extension) =>
  readFileSync(new URL(`fixtures/sample/a_two_roads_in.${extension}`, import.meta.url), "utf8");
const input = sample("in");
const wordsOf = (picture) => picture.replace(/(<[^>]*>)+/g, "|");

Deno.test("the picture accounts for every lost point, and blames the intersections", () => {
  const words = wordsOf(view({ input, answer: sample("out") }));
  assert.match(words, /Points 43 of 60 · cars in time 3 of 4/);
  assert.match(words, /\|4 lost waiting\|0 lost by late cars\|13 lost at endless red\|/);
  assert.match(
    words,
    /\|1\|13\|1\|1\|0\|south-way: 1, 0 s green\|2\|4\|3\|2\|2\|mill-lane: 2, 1 s/,
  );
});

Deno.test("without a valid answer it shows the traffic, and an offence's text stays text", () => {
  assert.match(view({ input }), /points at most 60.*busiest intersections/);
  assert.match(view({ input, answer: "<script>" }), /Invalid at line 1.*&lt;script&gt;/);
});

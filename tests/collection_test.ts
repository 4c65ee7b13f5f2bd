/** What `verify` cannot ask of every kata, and the shipped path promises. */
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { exists, ROOT } from "./harness.ts";

const KATAS = globSync(join(ROOT, "katas/*/kata.json")).map((path) => {
  const folder = dirname(path);
  const read = (file) =>
    exists(join(folder, file)) ? Deno.readTextFileSync(join(folder, file)) : "";
  const files = (pattern) => globSync(pattern, { cwd: folder }).sort();
  return { name: basename(folder), read, files, ...JSON.parse(read("kata.json")) };
});
const onTrack = (track) => KATAS.filter(({ tracks }) => tracks?.includes(track));

Deno.test("the path has the 150 classics, 75 of them on the short track, each with its own number", () => {
  assert.deepEqual([onTrack("interview").length, onTrack("short").length], [150, 75]);
  const numbers = onTrack("interview").map(({ aliases }) =>
    aliases.find((each) => /^\d+$/.test(each))
  );
  assert.equal(new Set(numbers.filter(Boolean)).size, 150);
});

/** The parts that a track's katas lack. */
function lackingOn(track, models) {
  return onTrack(track).flatMap(({ name, read, files }) => {
    const mistakes = files("wrong/*.ts").length + read("wrong/slips.txt").split(/^--- /m).length -
      1;
    const has = {
      hints: read("editorial.md").match(/^## Hint /gm)?.length === 3,
      followUp: /^## Follow-up[^]*^Related:/m.test(read("editorial.md")),
      models: files("models/*").join() === models.map((file) => `models/${file}`).join(),
      mistakes: mistakes >= 3,
      brute: files("brute.*").some((file) => read(file) !== ""),
      worstShape: read("generate.ts").includes("worst"),
      namedCases: !read("fixtures/cases.txt").includes("/mutant-"),
    };
    return Object.keys(has).filter((part) => !has[part]).map((part) => `${name}: ${part}`);
  });
}

Deno.test("each classic has its hints, models, mistakes, brute force and worst case", () => {
  assert.deepEqual(lackingOn("interview", ["Solution.java", "solution.cpp", "solution.py"]), []);
});

Deno.test("the contest track has 24 katas with those parts, each stopping a slower method", () => {
  assert.equal(onTrack("contest").length, 24);
  assert.deepEqual(lackingOn("contest", ["solution.cpp", "solution.py"]), []);
  for (const { name, tags, tracks, read, files } of onTrack("contest")) {
    assert.ok(tags.includes("contest"), name);
    assert.deepEqual(tracks, ["contest"], name);
    // In a dialogue, the slower method runs out of queries.
    const verdict = read("interact.ts") ? /^\S+ WA:/ : /^\S+ [TM]LE:/;
    assert.ok(files("wrong/*.{ts,py}").some((file) => verdict.test(read(file))), name);
  }
});

Deno.test("contest katas have topics of their own, and leave the technique to be seen", () => {
  const places = onTrack("contest").map(({ topic, place }) => `${topic} ${place}`);
  assert.equal(new Set(places).size, places.length);
  // Tags are shown with the statement, so they say only what it is about.
  const subjects =
    "array contest counting games geometry graphs interactive math matrix optimisation probability string"
      .split(" ");
  const techniques =
    /2-sat|beatty|binomial|bitmask|bridge|burnside|convolution|fenwick|grundy|markov|bipartite|matrix|minimum cut|negative cycle|segment tree|suffix|sweep/i;
  for (const { name, topic, tags, read } of onTrack("contest")) {
    assert.ok(exists(join(ROOT, `lessons/${topic}.md`)), name);
    assert.ok(
      KATAS.every((kata) => kata.topic !== topic || kata.tracks?.includes("contest")),
      name,
    );
    assert.deepEqual(tags.filter((tag) => !subjects.includes(tag)), [], name);
    assert.doesNotMatch(`${name} ${read("README.md")}`, techniques);
  }
});

Deno.test("every kata that another one names is there", () => {
  const names = new Set(KATAS.map(({ name }) => name));
  const missing = KATAS.flatMap(({ name, read, followUpTo = [] }) =>
    (read("editorial.md").split(/^Related:/m)[1]?.match(/(?<=`)[a-z\d-]+(?=`)/g) ?? [])
      .concat(followUpTo).filter((other) => !names.has(other)).map((other) => `${name}: ${other}`)
  );
  assert.deepEqual(missing, []);
});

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

Deno.test("each classic has its hints, models, mistakes, brute force and worst case", () => {
  const lacking = onTrack("interview").flatMap(({ name, read, files }) => {
    const mistakes = files("wrong/*.ts").length + read("wrong/slips.txt").split(/^--- /m).length -
      1;
    const has = {
      hints: read("editorial.md").match(/^## Hint /gm)?.length === 3,
      followUp: /^## Follow-up[^]*^Related:/m.test(read("editorial.md")),
      models:
        files("models/*").join() === "models/Solution.java,models/solution.cpp,models/solution.py",
      mistakes: mistakes >= 3,
      brute: read("brute.ts") !== "",
      worstShape: read("generate.ts").includes("worst"),
      namedCases: !read("fixtures/cases.txt").includes("/mutant-"),
    };
    return Object.keys(has).filter((part) => !has[part]).map((part) => `${name}: ${part}`);
  });
  assert.deepEqual(lacking, []);
});

Deno.test("every kata that another one names is there", () => {
  const names = new Set(KATAS.map(({ name }) => name));
  const missing = KATAS.flatMap(({ name, read, followUpTo = [] }) =>
    (read("editorial.md").split(/^Related:/m)[1]?.match(/(?<=`)[a-z\d-]+(?=`)/g) ?? [])
      .concat(followUpTo).filter((other) => !names.has(other)).map((other) => `${name}: ${other}`)
  );
  assert.deepEqual(missing, []);
});

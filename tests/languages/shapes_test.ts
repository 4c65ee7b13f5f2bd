/** Every language on every shape. CI runs it; it is too slow for the test command. */
import assert from "node:assert/strict";
import { LANGUAGES } from "../../judge/languages/built_in.ts";
import { ownKata } from "../add_kata.ts";
import { Desk } from "../harness.ts";
import { assertAccepted, judgedCall, rightAttempts, SHAPES } from "../shapes.ts";

const CALLING = LANGUAGES.filter(({ abilities }) => abilities.calls);

for (const { name, extensions: [extension] } of CALLING) {
  Deno.test(`${name} is accepted on every shape`, async () => {
    const attempts = rightAttempts(extension);
    for (const shape of SHAPES) {
      assertAccepted(await judgedCall(shape, [`a.${extension}`, attempts.get(shape)]));
    }
  });
}

Deno.test("doctor runs every language's starter on every shape", async () => {
  using desk = new Desk();
  const { languages } = await desk.json(["doctor", "--shapes"], { seconds: 900 });
  assert.equal(CALLING.length, 11);
  for (const { id, state, problem, shapes } of languages) {
    assert.equal(state, "works", `${id}: ${problem}`);
    assert.equal(shapes.length > 0, CALLING.some((language) => language.id === id));
  }
});

Deno.test("every language's starter for a kata with no signature builds and fails", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(ownKata());
  for (const { id } of LANGUAGES) {
    const { path } = await desk.json(["start", "own", "--lang", id]);
    assert.equal((await desk.json(["own", path])).verdict, "WA", id);
  }
});

Deno.test("a customary case is refused, and a customary design shrunk, in the call's own terms", async () => {
  using desk = new Desk();
  desk.write({
    "attempts/course-order/cases/a.in": "numCourses = 2, prerequisites = [[2, 0]]",
    "order.js": "const findOrder = (numCourses, prerequisites) => [];",
    "lru.js": `class LRUCache extends Map {
      constructor(capacity) { super(); this.capacity = capacity }
      get(key) { return super.get(key) ?? -1 }
      put(key, value) {
        this.delete(key);
        if (this.set(key, value).size > this.capacity) this.delete(this.keys().next().value);
      } }`,
  });
  const { cases } = await desk.json(["course-order", "order.js", "--case", "own"]);
  assert.match(cases[0].reason, /prerequisites\[0\]\[0\] is 2 and numCourses is 2/);
  const { counterexample } = await desk.json([
    "stress",
    "lru-cache",
    "lru.js",
    "--seed",
    "295442",
    "--budget",
    "60",
  ]);
  // Two puts, the get that should count as a use, a put that evicts, and the get that shows it.
  assert.match(counterexample.input, /^2\s+5\n/);
});

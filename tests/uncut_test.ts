import assert from "node:assert/strict";
import { ownKata } from "./add_kata.ts";
import { Desk } from "./harness.ts";
import { peakDesk } from "./peak_kata.ts";

const rows = (word: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${word}${at + 1}\n`).join("");
const shownRows = (stdout: string, word: string) =>
  new Set(stdout.match(new RegExp(`\\b${word}\\d+$`, "gm"))).size;

Deno.test("a case that is asked for shows texts of up to 30 lines whole", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write(ownKata({
    "fixtures/1.in": rows("in", 30),
    "fixtures/1.out": rows("out", 20),
    "fixtures/2.in": rows("in", 40),
    "fixtures/2.out": rows("out", 20),
  }));
  const shown = async (...flags: string[]) => {
    const { stdout } = await desk.run(["own", "--run", "seq -f out%g 20 | sed 12s/o/a/", ...flags]);
    assert.match(stdout, /12 │ aut12/);
    return [shownRows(stdout, "in"), shownRows(stdout, "out")];
  };
  assert.deepEqual(await shown(), [6, 5]);
  assert.deepEqual(await shown("--case", "sample"), [30, 20]);
  assert.deepEqual(await shown("--verbose"), [30, 20]);
  assert.deepEqual(await shown("--case", "2"), [6, 20]);
});

Deno.test("stress shows a short counterexample whole", async () => {
  const input = `12\n${rows("-", 12)}`;
  using desk = peakDesk({
    "generate.ts": `export const generate = () => ${JSON.stringify(input)};`,
    "validate.ts": null,
  });
  desk.write({ "attempts/peak.js": "console.log(0);" });
  assert.equal(
    shownRows((await desk.run(["stress", "peak"])).stdout.replaceAll(" -", " n"), "n"),
    12,
  );
});

// What a curve is called is tested on made-up times, and measured by bench/growth.ts.
import assert from "node:assert/strict";
import { growthConclusions, growthJson } from "../judge/report/growth.ts";
import { peakDesk } from "./peak_kata.ts";

const SMALL = JSON.stringify({
  signature: { input: "n: int, numbers: int[n]", returns: "long" },
  sizes: { brute: 2, secret: 8 },
});

Deno.test("growth runs rising sizes up to the kata's largest", async () => {
  using desk = peakDesk({ "kata.json": SMALL });
  desk.write({ "attempts/peak.js": "const solution = (all) => 2 * Math.max(...all);" });
  const report = await desk.json(["growth", "peak", "--budget", "1"]);
  assert.deepEqual([report.code, report.verdict], [0, "AC"]);
  assert.equal(report.cases[0].name, "growth/size-1");
  assert.equal(report.cases.at(-1).name, "growth/size-8");
  for (const [key, curve] of [["growth", "attempt"], ["referenceGrowth", "reference"]]) {
    const { doubt, startUpMs } = report.curves[curve];
    assert.equal([report[key], doubt].filter((text) => typeof text === "string").length, 1);
    assert.ok(startUpMs > 0);
  }
});

Deno.test("the JSON gives each curve's name under its own key", () => {
  const curves = { attempt: { name: "n^2" }, reference: { name: "n" } };
  const json = growthJson({ report: { cases: [] }, ...curves, projectedMs: 900 });
  assert.deepEqual([json.growth, json.referenceGrowth, json.projectedMs], ["n^2", "n", 900]);
  assert.deepEqual(json.curves, curves);
});

Deno.test("a crash is shown, and no growth is named", async () => {
  using desk = peakDesk({ "kata.json": SMALL });
  desk.write({ "attempts/peak.js": "const solution = (all) => all[1].toFixed();" });
  const { code, stdout } = await desk.run(["growth", "peak", "--budget", "1"]);
  assert.equal(code, 1);
  assert.match(stdout, /yours +cannot tell[^]*Runtime error on growth\/size-1/);
});

Deno.test("an attempt that only the kata's cases show to be wrong gets no comparison", async () => {
  using desk = peakDesk({ "kata.json": SMALL });
  desk.write({
    "attempts/peak.js":
      "const solution = (all) => all[0] === -4 && all[1] === -9 ? 0 : 2 * Math.max(...all);",
  });
  const { code, verdict, cases } = await desk.json(["growth", "peak", "--budget", "1"]);
  assert.deepEqual([code, verdict, cases.at(-1).name], [1, "WA", "sample/2"]);
  const said = (cases) => {
    const curves = { attempt: { name: "n^2" }, reference: { name: "n^2" } };
    return growthConclusions({ report: { cases }, ...curves, projectedMs: null }).join(" ");
  };
  assert.match(said(cases.slice(0, -1)), /grows like the reference's/);
  assert.doesNotMatch(said(cases), /grows/);
});

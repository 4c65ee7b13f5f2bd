import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { Desk, TINY_KATAS } from "./harness.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

Deno.test(
  needingChromium("the page shows the bests and the rank, and keeps them current"),
  async () => {
    using desk = new Desk({ katas: "katas" });
    cpSync(`${TINY_KATAS}/tallest`, desk.path("katas/tallest"), { recursive: true });
    const sha256 = createHash("sha256").update("70\n").digest("hex");
    desk.write({
      "katas/tallest/official.json": JSON.stringify({
        source: "https://example.org/",
        inputs: [{ name: "a_real", file: "a.in", sha256 }],
        standings: [{ label: "<b>winners", scores: { a_real: 60 } }],
        ranking: { teams: 1200, totals: { 1: 60, 10: 40, 100: 20 } },
      }),
      "mirror/a.in": "70\n",
      "a.out": "30",
      "attempts/tallest.js": "console.log(65);\n",
    });
    await using site = await serve(desk);
    await using browser = await launchChromium();
    const { page, complaints } = await openTab(browser);
    await page.goto(site.url("/katas/tallest"));
    await page.getByText("fetch tallest").waitFor();

    await desk.run(["fetch", "tallest", "--from", "mirror"]);
    await desk.run(["score", "tallest", "a.out"]);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.getByText("between 10th and 100th of 1,200 teams").waitFor();
    assert.match(await page.locator(".scoreboard-total").innerText(), /30[^]*10 points from 10th/);
    assert.match(await page.getByLabel("Best scores").innerText(), /<b>winners\s+a_real\s+30\s+60/);

    await page.keyboard.press("Control+Enter");
    await page.getByText("ranked 1st of 1,200 teams").waitFor();
    assert.deepEqual(complaints, []);
  },
);

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { solution as brute } from "../katas/beam/brute.ts";
import { score } from "../katas/hashcode-santa/score.ts";
import { Desk, ROOT, until } from "./harness.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const SAMPLE = `${ROOT}/katas/hashcode-santa/fixtures/sample/a_around_the_block`;

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function shows(page: Page, parts: Record<string, string>) {
  for (const [part, text] of Object.entries(parts)) {
    await page.locator(`[data-part=${part}]`).getByText(text, { exact: true }).waitFor();
  }
}

Deno.test(needingChromium("the katas' own pages"), async (test) => {
  using desk = new Desk();
  await using site = await serve(desk);
  await using browser = await launchChromium();
  const { page, complaints } = await openTab(browser);
  const input = Deno.readTextFileSync(`${SAMPLE}.in`);
  const keptScore = async () => {
    const { bestAnswer: answer } = await site.json(
      "/katas/hashcode-santa/play/input?case=sample/a_around_the_block",
    );
    return answer && score({ input, answer });
  };

  await test.step("a flight survives a reload, and is submitted and downloaded", async () => {
    await page.goto(site.url("/katas/hashcode-santa/play"));
    await shows(page, { score: "0" });
    // The statement's example: over Ada at time 1, and beside Bo at time 3.
    await press(page, "ArrowRight Space Space z");
    await shows(page, { score: "3", clock: "2 of 3 s" });
    await page.reload();
    await shows(page, { score: "3", clock: "2 of 3 s" });
    await press(page, "x");
    await page.getByRole("button", { name: "Submit" }).click();
    await shows(page, { news: "The judge gives 8 points: your best on a_around_the_block." });
    assert.equal(await keptScore(), 8);

    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download" }).click();
    const answer = Deno.readTextFileSync(await (await downloading).path());
    assert.equal(score({ input, answer }), 8);
  });

  await test.step("an answer file is replayed and taken over, and leaving keeps it", async () => {
    await page.setInputFiles("[type=file]", desk.write({ "wrong.out": "1\n<b>Float</b> 1\n" }));
    await page.getByText(/wrong.out is no answer .* Line 2: "<b>Float<\/b>"/).waitFor();

    await page.getByRole("button", { name: "Restart" }).click();
    await page.setInputFiles("[type=file]", `${SAMPLE}.out`);
    await shows(page, { score: "8", replayLabel: "Replay" });
    await page.getByLabel("Time", { exact: true }).fill("0");
    await shows(page, { score: "0" });
    // At the lesser thrust there is room for Cleo's 8 points, and then for Ada's 3.
    await press(page, "Escape q t Enter");
    await shows(page, { score: "8", replayLabel: "Replay" });
    await press(page, "n");
    await shows(page, { score: "11" });
    await page.getByRole("link").first().click();
    await until(async () => await keptScore() === 11, "the abandoned flight to be kept");
  });

  await test.step("an answer file opens the scenario that it is named after", async () => {
    await page.goto(`${site.url("/katas/hashcode-santa/play")}&case=secret/f_rays`);
    await page.waitForURL(/case=secret%2Ff_rays$/);
    await page.setInputFiles("[type=file]", `${SAMPLE}.out`);
    await page.getByText("a_around_the_block.out: 8 points.").waitFor();
  });

  await test.step("dragging in beam's explorer changes the count", async () => {
    await page.goto(site.url("/katas/beam/play"));
    const floor = (await page.locator("#beam-room .floor").boundingBox())!;
    await page.locator("#beam-guard").hover();
    await page.mouse.down();
    await page.mouse.move(floor.x + floor.width * 5 / 8, floor.y + floor.height / 6, { steps: 3 });
    await page.mouse.up();
    await page.locator("#beam-you").press("ArrowUp");
    await page.getByRole("slider", { name: "Range" }).fill("15");
    assert.equal(await page.getByLabel("Input").inputValue(), "8 6 2 3 5 5 15");
    const hits = brute([8, 6], [2, 3], [5, 5], 15);
    assert.equal(await page.locator("#beam-total").textContent(), `${hits} shots hit`);
  });

  assert.deepEqual(complaints, []);
});

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { solution as brute } from "../katas/beam/brute.ts";
import { score } from "../katas/hashcode-santa/score.ts";
import { Desk, ROOT, until } from "./harness.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const SAMPLE = `${ROOT}/katas/hashcode-santa/fixtures/sample/a_around_the_block`;
const FETCHED = "attempts/hashcode-santa/official";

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

  await test.step("a file that scores here stays here, whatever its name suggests", async () => {
    const answer = Deno.readTextFileSync(`${SAMPLE}.out`);
    await page.setInputFiles("[type=file]", desk.write({ "e draft.out": answer }));
    await page.getByText("e draft.out: 8 points.").waitFor();
  });

  await test.step("the address takes a case's short names, and owns up to an unknown one", async () => {
    for (const short of ["f_rays", "f"]) {
      await page.goto(`${site.url("/katas/hashcode-santa/play")}&case=${short}`);
      await page.waitForURL(/case=secret%2Ff_rays$/);
    }
    await page.goto(`${site.url("/katas/hashcode-santa/play")}&case=f_ray`);
    await page.getByText(/no case called "f_ray".*f_rays/).waitFor();
    assert.match(complaints.pop()!, /status of 4/);
  });

  await test.step("after a fetch, Submit says to reload, in sight on a low screen", async () => {
    await page.setViewportSize({ width: 1366, height: 641 });
    await shows(page, { score: "11" });
    const { inputs } = JSON.parse(
      Deno.readTextFileSync(`${ROOT}/katas/hashcode-santa/official.json`),
    );
    for (const { name } of inputs) desk.write({ [`${FETCHED}/${name}.in`]: input });
    await page.getByRole("button", { name: "Submit" }).click();
    const news = page.getByText(/^Not submitted.* Reload the page/);
    await news.waitFor();
    assert.match(complaints.pop()!, /status of 404/);
    await page.getByText("Keys", { exact: true }).click();
    for (const scrollTop of [0, 9999]) {
      await page.locator("aside").evaluate((aside, top) => aside.scrollTo(0, top), scrollTop);
      const { y, height } = (await news.boundingBox())!;
      assert.ok(y >= 0 && y + height <= 641, `the news is at ${y}`);
    }
    await page.setViewportSize({ width: 1280, height: 800 });
  });

  await test.step("⌘ keys do not steer, and ⌘ leaves no arrow held", async () => {
    await page.goto(site.url("/katas/hashcode-santa/play"));
    await page.waitForURL(/case=official/);
    await press(page, "Meta+s Meta+a Meta+ArrowLeft .");
    await shows(page, { clock: "0 of 0 s" });
    // macOS sends no event for an arrow that is let go while ⌘ is down.
    await page.evaluate(`for (const [type, key] of [["keydown", "ArrowUp"], ["keyup", "Meta"]]) {
      document.body.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    }`);
    await until(async () => parseInt(await page.innerText("[data-part=clock]")) >= 3, "3 s");
    assert.equal(await page.innerText("[data-part=velocity]"), "0, 4");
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

  await test.step("a reload brings back the explorer's room, however it came about", async () => {
    const room = page.getByLabel("Input");
    const survivesReload = async () => {
      const before = await room.inputValue();
      await page.reload();
      await until(async () => await room.inputValue() === before, `the room ${before}`);
    };
    await survivesReload();
    await page.selectOption("#beam-case", { index: 1 });
    await until(async () => await room.inputValue() !== "8 6 2 3 5 5 15", "the case");
    await survivesReload();
    await page.getByRole("slider", { name: "Range" }).press("ArrowRight");
    await survivesReload();
  });

  assert.deepEqual(complaints, []);
});

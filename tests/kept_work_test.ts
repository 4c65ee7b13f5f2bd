/** Nothing that a user typed or flew is replaced without a copy that the page can bring back. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { score } from "../katas/hashcode-santa/score.ts";
import { Desk, ROOT, until } from "./harness.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const SAMPLE = `${ROOT}/katas/hashcode-santa/fixtures/sample/a_around_the_block`;
const ATTEMPT = "attempts/beam.py";
/** Where the first release kept the sample's flight. */
const FLIGHT_KEY = "santa:sample/a_around_the_block:39ee24a";

function handsOn(page: Page) {
  return {
    see: (selector: string, hasText: string | RegExp) =>
      page.locator(selector, { hasText }).first().waitFor(),
    click: (name: string) => page.getByRole("button", { name, exact: true }).click(),
    async press(keys: string) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    },
    shows: (part: string, text: string) =>
      page.locator(`[data-part=${part}]`).getByText(text, { exact: true }).waitFor(),
  };
}

Deno.test(needingChromium("work is kept"), async (test) => {
  using desk = new Desk();
  desk.write({ [ATTEMPT]: "# start" });
  await using site = await serve(desk);
  await using browser = await launchChromium();
  const { page, complaints } = await openTab(browser);
  page.on("dialog", (dialog) => dialog.accept());
  const { see, click, press, shows } = handsOn(page);
  const saved = (text: string) => until(() => desk.read(ATTEMPT) === text, `"${text}" on disk`);
  const lookAtDisk = () => page.evaluate("dispatchEvent(new Event('focus'))");
  const append = async (text: string) => {
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.keyboard.insertText(text);
  };

  await test.step("saved text that another editor replaces can be restored", async () => {
    await page.goto(site.url("/katas/beam"));
    await append(" <b>typed</b>");
    await saved("# start <b>typed</b>");
    desk.write({ [ATTEMPT]: "# editor" });
    await lookAtDisk();
    await see(".cm-content", "# editor");
    await click("Show it");
    await see(".versions pre", "# start <b>typed</b>");
    await click("Restore");
    await saved("# start <b>typed</b>");
    await see(".cm-content", "typed");
    assert.equal(desk.read(await page.innerText(".conflict code")), "# editor");
  });

  await test.step("a deleted file's text is kept, whoever wrote it", async () => {
    desk.write({ [ATTEMPT]: "# doomed" });
    await lookAtDisk();
    await see(".cm-content", "# doomed");
    Deno.removeSync(desk.path(ATTEMPT));
    await lookAtDisk();
    await see(".file-state", "starter");
    await click("Versions");
    await see(".versions pre", "# doomed");
    await click("Restore");
    await see(".file-state", "saved");
    await saved("# doomed");
  });

  await test.step("a customary call's bonus tier has its switch, which the statement names", async () => {
    const { hasHard, statementHtml } = await site.json("/katas/merge-intervals");
    assert.ok(hasHard);
    assert.match(statementHtml, /run with &quot;Bonus tier&quot;/);
  });

  await test.step("a reset gives the starter, and keeps the code", async () => {
    await click("Reset to the starter");
    await until(() => desk.read(ATTEMPT).includes("def solution"), "the starter");
    assert.equal(desk.read(await page.innerText(".conflict code")), "# doomed");
    await click("Show it");
    await click("Restore");
    await saved("# doomed");
  });

  await test.step("Escape and Tab leave the editor, past a completion list or a selection", async () => {
    const isInEditor = () => page.evaluate("document.activeElement.matches('.cm-content')");
    await append("\nresult = 1\nreturn ");
    await page.keyboard.type("resul");
    await page.locator(".cm-tooltip-autocomplete").waitFor();
    await press("Escape Tab");
    assert.equal(await isInEditor(), false);
    await page.locator(".cm-content").press("Shift+Home");
    await press("Escape Tab");
    assert.equal(await isInEditor(), false);
    await saved("# doomed\nresult = 1\nreturn resul");
    await page.locator(".cm-content").press("Tab");
    await saved("# doomed\nresult = 1\n    return resul");
  });

  await test.step("the first release's draft opens, and so does a second tab's", async () => {
    desk.write({ [ATTEMPT]: "# base" });
    await page.goto(site.url());
    const base = await site.json("/katas/beam/attempts/python");
    await page.evaluate((base) => {
      const key = `judge:draft:${base.path}`;
      localStorage.setItem(key, JSON.stringify({ text: "# one", base }));
      localStorage.setItem(`${key}\nother`, JSON.stringify({ text: "# two", base }));
      localStorage.setItem(`${key}\ndamaged`, "{");
    }, base);
    await page.goto(site.url("/katas/beam"));
    await until(() => desk.read(ATTEMPT) !== "# base", "a draft on disk");
    const copy = desk.read(await page.innerText(".conflict code"));
    assert.deepEqual([desk.read(ATTEMPT), copy].sort(), ["# one", "# two"]);
  });

  const input = Deno.readTextFileSync(`${SAMPLE}.in`);
  const bestScore = async () => {
    const { bestAnswer: answer } = await site.json(
      "/katas/hashcode-santa/play/input?case=sample/a_around_the_block",
    );
    return answer && score({ input, answer });
  };
  const downloaded = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), click("Download")]);
    return Deno.readTextFileSync(await download.path());
  };
  const restore = async (flight: string) => {
    if (!await page.locator(".kept").isVisible()) await page.click("[data-part=keptCount]");
    await click(`Restore ${flight}`);
  };
  const openAnswer = async () => {
    await page.setInputFiles("[type=file]", `${SAMPLE}.out`);
    await page.locator(".watching").waitFor();
  };

  await test.step("the first release's flight opens, with the thrust that it used", async () => {
    const logbook = '{"time":2,"moments":[[0,0],[0,-1],[0,0]]}';
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [FLIGHT_KEY, logbook]);
    await page.goto(site.url("/katas/hashcode-santa/play"));
    await shows("clock", "2 of 2 s");
    assert.equal(await page.inputValue("[data-part=thrust]"), "1");
  });

  await test.step("the thrust survives a reload", async () => {
    await page.selectOption("[data-part=thrust]", "2");
    await page.reload();
    await shows("clock", "2 of 2 s");
    await press("ArrowUp");
    await shows("velocity", "0, 1");
  });

  await test.step("a watched answer replaces neither the flight nor the best", async () => {
    await openAnswer();
    await openAnswer();
    await shows("score", "8");
    await page.reload();
    await shows("velocity", "0, 1");
    await shows("keptCount", "Kept flights (0)");
    assert.equal(await bestScore(), null);
  });

  await test.step("steering takes a replay over, keeps the flight, and claims no best", async () => {
    await openAnswer();
    await shows("score", "8");
    await press("Escape ArrowUp");
    await shows("keptCount", "Kept flights (1)");
    await page.reload();
    await shows("score", "8");
    await restore("0 points in 3 s");
    await shows("velocity", "0, 1");
    assert.equal(await bestScore(), null);
  });

  await test.step("Space resumes a replay, and all of it is handed over", async () => {
    await openAnswer();
    await page.getByLabel("Time", { exact: true }).fill("0");
    await press("Escape Space Space Space");
    await shows("score", "8");
    await page.getByLabel("Time", { exact: true }).fill("1");
    assert.equal(await downloaded(), Deno.readTextFileSync(`${SAMPLE}.out`));
    await click("Submit");
    await shows("news", "The judge gives 8 points: your best on a_around_the_block.");
    await press("u z");
    await shows("clock", "2 of 3 s");
    await downloaded();
    await see(".news", "only the first 2 of 3 s");
  });

  await test.step("a double click on Restart can be undone", async () => {
    await page.getByRole("button", { name: "Restart" }).dblclick();
    await shows("clock", "0 of 0 s");
    await press("u");
    await shows("clock", "2 of 3 s");
  });

  await test.step("a second tab keeps the flight that it saves over", async () => {
    await page.reload();
    const second = await page.context().newPage();
    await second.goto(page.url());
    await handsOn(second).shows("clock", "2 of 3 s");
    await press("x Space Space");
    await page.reload();
    await handsOn(second).press("z");
    await second.reload();
    await second.close();
    await page.reload();
    await shows("clock", "1 of 3 s");
    await restore("0 points in 5 s");
    await shows("clock", "5 of 5 s");
  });

  await test.step("with the storage full, the stored flight is not saved over", async () => {
    await press("Space");
    await page.reload();
    await shows("clock", "6 of 6 s");
    await page.evaluate(`for (let size = 2 ** 23; size >= 1; size /= 2) {
      try { localStorage.setItem("filler" + size, "x".repeat(size)); } catch {}
    }`);
    await click("Restart");
    await see(".news", "storage is full");
    await page.reload();
    await shows("clock", "6 of 6 s");
    await page.evaluate("localStorage.clear()");
  });
  assert.deepEqual(complaints, []);

  await test.step("with the server gone, the tab says to copy the text, and holds it", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    desk.write({ [ATTEMPT]: "# last" });
    await page.goto(site.url("/katas/beam"));
    await see(".cm-content", "# last");
    await site.stop();
    await append(" words");
    await see(".unsaved", `port ${site.port}`);
    await page.getByLabel("Language").selectOption("typescript");
    await page.getByLabel("Language").selectOption("python");
    await see(".cm-content", "# last words");
    await click("Copy the text");
    await see(".unsaved", "Copied");
    assert.equal(await page.evaluate("navigator.clipboard.readText()"), "# last words");
  });
});

import assert from "node:assert/strict";
import { Desk, TINY_KATAS } from "./harness.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const ATTEMPT = `function solution(a, b) {
  const words = ["<img src=x>", "b", "c"], seen = { d: 1 };
  let at = 0;
  while (at < b) {
    at = after(at);
    console.log(words[at]);
  }
  return words[at].missing.length;
}
function after(n) {
  return n + 1;
}`;

Deno.test(needingChromium("a failing case is stepped through in the page"), async (test) => {
  using desk = new Desk({ katas: TINY_KATAS });
  desk.write({ "attempts/add.js": ATTEMPT });
  await using site = await serve(desk);
  await using browser = await launchChromium();
  const { page, complaints } = await openTab(browser);
  const stepper = page.getByRole("dialog");
  const line = async () =>
    Number(await stepper.locator("[aria-current=step]").getAttribute("data-line"));
  const linesAfter = async (...keys) => {
    const lines = [];
    for (const key of keys) {
      await page.keyboard.press(key);
      lines.push(await line());
    }
    return lines;
  };
  const variable = (name) => stepper.locator(`[data-name="${name}"]`);
  const open = async () => {
    await page.getByRole("button", { name: "Step through" }).click();
    await stepper.getByRole("slider").waitFor();
  };
  await page.goto(site.url("/katas/add"));
  await page.locator(".cm-content").press("Control+Enter");
  await open();

  await test.step("the keys move into calls, over them, and back", async () => {
    assert.deepEqual(await linesAfter("ArrowLeft", ...Array(6).fill("ArrowRight")), [
      1,
      2,
      3,
      4,
      5,
      10,
      11,
    ]);
    assert.deepEqual(await stepper.locator(".stack code").allTextContents(), [
      "after(n=0)",
      "solution(a=1, b=2)",
    ]);
    assert.deepEqual(await linesAfter("ArrowLeft", "ArrowLeft", "Shift+ArrowRight"), [10, 5, 6]);
  });

  await test.step("what changed is marked, an index is a pointer, and values are text", async () => {
    assert.deepEqual(await stepper.locator(".variables [data-mark]").allTextContents(), ["1"]);
    const pointed = variable("words").locator(".item", { has: page.locator(".names") });
    assert.equal(await pointed.textContent(), '1"b"at');
    assert.match(await variable("words").textContent(), /"<img src=x>"/);
    const key = await variable("seen").locator(".entries dt").boundingBox();
    assert.ok(key.height < 30, "a short key takes one line");
    assert.equal(await stepper.locator(".printed pre").textContent(), "");
  });

  await test.step("the crash is the last step, and a caller's variables can be seen", async () => {
    assert.deepEqual(await linesAfter("End"), [8]);
    assert.match(await stepper.locator(".caption").textContent(), /^solution throws TypeError/);
    assert.equal(await stepper.locator(".printed pre").textContent(), "b\nc\n");
    await stepper.locator("[data-line='11']").click();
    assert.equal(await variable("words").count(), 0);
    await stepper.getByRole("button", { name: /^solution/ }).click();
    assert.deepEqual([await line(), await variable("words").count()], [5, 1]);
  });

  await test.step("it stays open while the results behind it are replaced", async () => {
    const results = page.locator(".case-detail");
    const old = await results.elementHandle();
    await page.keyboard.press("Control+Enter");
    await page.waitForFunction((element) => !element.isConnected, old);
    await results.waitFor();
    assert.equal(await line(), 5);
  });

  await test.step("it names the expected result, and Back closes it and keeps the results", async () => {
    assert.match(await stepper.locator("h2").textContent(), /Expected: 3$/);
    await page.goBack();
    await stepper.waitFor({ state: "detached" });
    await open();
  });

  await test.step("it records the code as it is now, and says when a trace is cut", async () => {
    await page.keyboard.press("Escape");
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.insertText("function solution(a, b) { while (true) {} }");
    await open();
    assert.equal(await stepper.locator(".source li").count(), 1);
    assert.match(await stepper.locator(".notice").textContent(), /cut after 5,000 steps/);
    await stepper.getByRole("slider").fill("4000");
    await stepper.getByRole("button", { name: "Forward", exact: true }).click();
    assert.equal(await stepper.locator(".count").textContent(), "4,001 of 5,000");
  });
  assert.deepEqual(complaints, []);
});

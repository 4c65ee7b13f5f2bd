import assert from "node:assert/strict";
import { ATTEMPT, mirrorDesk, RIGHT, WRONG } from "./mirror_kata.ts";
import { launchFirefox, needingFirefox, serve } from "./web_harness.ts";

Deno.test(
  needingFirefox("in Firefox, a kata is found, failed, stepped through and solved"),
  async () => {
    using desk = mirrorDesk();
    await using site = await serve(desk, { env: { JUDGE_TIME_FACTOR: "30" } });
    await using browser = await launchFirefox();
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const complaints: string[] = [];
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    const find = async (selector: string, text = "") =>
      (await page.waitForFunction(
        (selector, text) =>
          [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text)),
        { polling: 50 },
        selector,
        text,
      ).catch((cause) => Promise.reject(new Error(`no ${selector} with "${text}"`, { cause }))))
        .asElement()!;
    const click = async (selector: string, text?: string) =>
      await (await find(selector, text)).click();
    const withControl = async (key) => {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    };

    desk.write({ [ATTEMPT]: WRONG });
    await page.goto(site.url());
    await click("main a", "Mirror a tree");
    const lift = await (await find(".prose math mi", "n")).evaluate((letter) => {
      const unstyled = letter.closest("math").cloneNode(true);
      letter.closest(".maths").after(unstyled);
      const bottomOf = (element) => element.getBoundingClientRect().bottom;
      return bottomOf(unstyled.querySelector("mi")) - bottomOf(letter);
    });
    assert.ok(Math.abs(lift) < 1.5, `the maths is ${lift} px above its line`);
    await click(".cm-line", "const left");
    await withControl("Enter");
    await find(".headline", "Wrong answer");
    await find(".call-values [data-mark]");

    await click("button", "Step through");
    await find(".stepper .caption", "Calls mirror");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
      await page.keyboard.press(key);
    }
    await find(".stepper .caption", "Line 3 is next");
    await page.keyboard.press("End");
    await find(".stepper .caption", "returns");
    await page.keyboard.press("Escape");

    for (const [line, name] of [["const left", "root.left"], ["root.left = ", "root.right"]]) {
      await click(".cm-line", line);
      await page.keyboard.press("End");
      for (const _ of `${name};`) await page.keyboard.press("Backspace");
      await page.keyboard.type(`mirror(${name});`);
    }
    await withControl("Enter");
    await find(".headline", "Accepted");
    assert.equal(desk.read(ATTEMPT), RIGHT);

    await click("nav a", "Roadmap");
    await find(".map-topic.done", "Trees");
    assert.deepEqual(complaints, []);
  },
);

import assert from "node:assert/strict";
import { until } from "./harness.ts";
import { ATTEMPT, mirrorDesk, WRONG } from "./mirror_kata.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const userAgent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/140.0";

Deno.test(
  needingChromium("the shortcuts are those of a Mac, in a browser that says it is on one"),
  async (test) => {
    using desk = mirrorDesk();
    desk.write({ [ATTEMPT]: WRONG });
    await using site = await serve(desk, { env: { JUDGE_TIME_FACTOR: "30" } });
    await using browser = await launchChromium();
    const { page, complaints } = await openTab(browser, { userAgent });
    // The editor picks its keys by the platform.
    await page.addInitScript(`Object.defineProperty(navigator, "platform", { value: "MacIntel" })`);
    const see = (text: string | RegExp) => page.getByText(text).first().waitFor();
    const saved = (text: string) => until(() => desk.read(ATTEMPT) === text, `the text ${text}`);
    /** Whether the page keeps a key from the browser, which has its own use for it. */
    const takes = async (keys: string) => {
      await page.evaluate(
        `addEventListener("keydown", (event) => globalThis.pressed = event, true)`,
      );
      await page.keyboard.press(keys);
      return await page.evaluate("pressed.defaultPrevented");
    };

    await test.step("the page names ⌘, and ⌘Enter runs without typing a line", async () => {
      await page.goto(site.url("/katas/mirror"));
      await page.getByText("const left").click();
      assert.match(await page.innerText("body"), /⌘ Enter/);
      assert.doesNotMatch(await page.innerText("body"), /Ctrl/);
      await page.keyboard.press("Meta+Enter");
      await see("1 of 2 passed");
      assert.equal(desk.read(ATTEMPT), WRONG);
    });

    await test.step("⌘← is left to the browser in the stepper", async () => {
      await page.getByRole("button", { name: "Step through" }).click();
      await see("Calls mirror");
      assert.ok(await takes("ArrowRight"));
      await see("Line 2 is next");
      assert.ok(!await takes("Meta+ArrowLeft"));
      await page.keyboard.press("Escape");
      await page.locator(".stepper").waitFor({ state: "detached" });
    });

    await test.step("⌘/ comments, ⌘Z undoes, ⌘A selects all and ⌘S saves", async () => {
      await page.getByText("const left").click();
      await page.keyboard.press("Meta+/");
      assert.ok(await takes("Meta+s"));
      await saved(WRONG.replace("const left", "// const left"));
      await page.keyboard.press("Meta+z");
      await saved(WRONG);
      await page.keyboard.press("Meta+a");
      await page.keyboard.type("1");
      await saved("1");
    });

    assert.deepEqual(complaints, []);
  },
);

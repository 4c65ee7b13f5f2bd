/** A tour of every screen, by touch on a narrow phone, with checks at each stop. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { ROOT } from "./harness.ts";
import { ATTEMPT, mirrorDesk, RIGHT, WRONG } from "./mirror_kata.ts";
import { accessibilityFaults, LAPTOP, layoutFaults, PHONE } from "./screen_checks.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

Deno.test(
  needingChromium("every screen fits 320 px and passes axe-core in both themes"),
  async (test) => {
    using desk = mirrorDesk();
    for (const kata of ["beam", "hashcode-santa"]) {
      cpSync(`${ROOT}/katas/${kata}`, desk.path(`katas/${kata}`), { recursive: true });
    }
    await using site = await serve(desk, { env: { JUDGE_TIME_FACTOR: "30" }, seconds: 600 });
    await using browser = await launchChromium();
    const { page, complaints } = await openTab(browser, {
      viewport: PHONE,
      hasTouch: true,
      isMobile: true,
    });
    const see = (text: string | RegExp) => page.getByText(text).first().waitFor();
    const tap = (role, name: string | RegExp) => page.getByRole(role, { name }).first().tap();
    const show = async (viewport, colorScheme) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    };
    /** Goes to a screen, and checks it: light on a laptop, then dark on the phone. */
    const stop = (name: string, arrive: () => Promise<unknown>) =>
      test.step(name, async () => {
        await arrive();
        await show(LAPTOP, "light");
        const light = await accessibilityFaults(page);
        await show(PHONE, "dark");
        const dark = await accessibilityFaults(page);
        const phone = await layoutFaults(page);
        assert.deepEqual({ light, dark, phone }, { light: [], dark: [], phone: [] });
      });

    await stop("the collection", async () => {
      await page.goto(site.url());
      await see("3 katas");
    });
    await stop("the roadmap", async () => {
      await tap("link", /^Roadmap$/);
      await page.locator(".map-topic").first().waitFor();
    });
    await stop("a lesson", async () => {
      await tap("link", /^Trees/);
      await see("Recognise it");
    });
    await stop("a wrong answer", async () => {
      desk.write({ [ATTEMPT]: WRONG });
      await tap("link", /Mirror a tree/);
      await see("root.left = root.right");
      await tap("button", /^Run/);
      await see("1 of 2 passed");
    });
    await stop("the stepper", async () => {
      await tap("button", "Step through");
      for (let step = 0; step < 4; step++) await tap("button", /^Forward$/);
      await page.locator(".stepper [data-mark]").first().waitFor();
    });
    await stop("own input", async () => {
      await tap("button", "Close");
      await tap("button", "Try it");
      await page.locator(".input-verdict").getByText("Wrong answer").waitFor();
      await tap("button", "Keep as a case");
      await see("Your cases");
    });
    await stop("stress", async () => {
      await tap("link", "Stress");
      await tap("button", "Find a failing input");
      await see("own/stress-1");
    });
    await stop("growth", () => tap("link", "Growth"));
    await stop("hints", async () => {
      await tap("link", "Hints");
      await tap("button", "Show hint 1");
      await see("Start at the leaves.");
    });
    await stop("an accepted answer, and the explanation", async () => {
      desk.write({ [ATTEMPT]: RIGHT });
      await see("mirror(root.left)");
      await tap("link", "Results");
      await tap("button", /^Run/);
      await see(/(\d) of \1 passed/);
    });
    await stop("a past run, compared", async () => {
      await tap("link", /^Runs/);
      await tap("link", /Wrong answer/);
      await tap("button", "Changes since");
      await page.locator(".comparison small").waitFor();
    });
    await stop("versions", () => tap("button", "Versions"));
    await stop("progress", async () => {
      await page.goto(site.url("/progress"));
      await see("Mirror a tree");
    });
    await stop("setting up a round", async () => {
      await tap("link", /^Practice$/);
      await page.getByLabel("difficulty").selectOption("easy");
      await page.locator(".pick").getByText("Easy").waitFor();
    });
    await stop("a round", async () => {
      await tap("button", "Start the round");
      await see("hidden until the debrief");
      await page.locator(".cm-content").waitFor();
    });
    await stop("ending a round", () => tap("button", "End round"));
    await stop("the debrief", async () => {
      await tap("button", "End it");
      await see("Another round");
    });
    await stop("Santa's kata", async () => {
      await page.goto(site.url("/katas/hashcode-santa"));
      await page.locator(".cm-content").waitFor();
    });
    await stop("Santa's game", async () => {
      await tap("link", "Play");
      await tap("button", "Steer right");
      await see("1 of 1 s");
      await tap("button", "Restart");
      await page.getByText("Kept flights (1)").tap();
    });
    await stop("beam's explorer", async () => {
      await page.goto(site.url("/katas/beam/play"));
      await see(/shots hit/);
    });
    assert.deepEqual(complaints, []);
    await stop("an unknown kata", async () => {
      await page.goto(site.url("/katas/unheard-of"));
      await see("There is no kata");
    });

    await test.step("the checks find what is planted", async () => {
      await page.locator("main").evaluate((main) => {
        const [wide, hidden, cover] = ["button", "button", "p"]
          .map((tag) => main.appendChild(document.createElement(tag)));
        wide.style.width = "400px";
        Object.assign(cover.style, { position: "relative", height: "80px", marginTop: "-60px" });
        hidden.textContent = "Hidden";
      });
      const found = [...await accessibilityFaults(page), ...await layoutFaults(page)].join("\n");
      for (const fault of [/^button-name/m, /scrolls sideways/, /is cut/, /Hidden is covered/]) {
        assert.match(found, fault);
      }
    });
  },
);

import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { Desk, exists, until, which } from "./harness.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const kata = (name, { signature, solution, cases }) => ({
  [`katas/${name}/README.md`]: `# ${name}\n`,
  [`katas/${name}/kata.json`]: JSON.stringify({ version: 3, signature, timeLimitMs: 100 }),
  [`katas/${name}/solution.ts`]: `export ${solution}`,
  [`katas/${name}/fixtures/cases.txt`]: cases.map((text, at) => `--- sample/${at + 1}\n${text}\n`)
    .join(""),
});
/** More cases than run at once, so that some wait behind the time-outs. */
const MANY = navigator.hardwareConcurrency + 3;
const GRAFT = "function graft(root, k) { root.val = k; return root; }";
const KATAS = {
  ...kata("graft", {
    signature: {
      function: "graft(root: tree, k: int): tree",
      bounds: ["1 <= root.length <= 9", "0 <= k <= 9"],
    },
    solution: GRAFT,
    cases: ["root = [1, 2, 3], k = 7\n=> [7, 2, 3]", "root = [1], k = 1\n=> [1]"],
  }),
  ...kata("box", {
    signature: { class: "Box(first: string)", methods: ["put(text: string)", "get(): string"] },
    solution:
      "class Box { constructor(t) { this.t = t; } put(t) { this.t = t; } get() { return this.t; } }",
    cases: [
      '["Box", "get", "put", "get"]\n[["a"], [], ["<b>x</b>"], []]\n=> [null, "a", null, "<b>x</b>"]',
    ],
  }),
  ...kata("same", {
    signature: { function: "same(n: int): int", bounds: ["0 <= n <= 9"] },
    solution: "function same(n) { return n; }",
    cases: Array.from({ length: MANY }, (_, n) => `n = ${n % 10}\n=> ${n % 10}`),
  }),
};
const CASES = "attempts/graft/cases";

Deno.test(needingChromium("the workbench"), async (test) => {
  using desk = new Desk({ katas: "katas" });
  desk.write({ ...KATAS, "attempts/graft.js": "function graft(root, k) { return root; }" });
  await using site = await serve(desk, { env: { JUDGE_TIME_FACTOR: "30", JUDGE_CHECKING: "on" } });
  await using browser = await launchChromium();
  const { page, complaints } = await openTab(browser);
  page.setDefaultTimeout(30_000);
  const see = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  const button = (name) => page.getByRole("button", { name, exact: true });
  const tab = (name) => page.getByRole("link", { name, exact: true }).click();
  const run = () => page.keyboard.press("Control+Enter");
  const write = async (text) => {
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  const open = async (path) => {
    await page.goto(site.url(path));
    await page.locator(".cm-content").waitFor();
  };
  const marks = () => page.locator(".call-values [data-mark]").allTextContents();
  const fields = () =>
    page.locator(".field textarea").evaluateAll((all) => all.map((each) => each.value));
  const isInSight = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    const panel = await page.locator(".panel-body").boundingBox();
    return y >= panel.y && y + height <= panel.y + panel.height &&
      x + width <= panel.x + panel.width;
  };

  await test.step("a double click runs once, and the trees are drawn with their difference", async () => {
    await open("/katas/graft");
    await page.locator(".editor .run-button").dblclick({ delay: 30, position: { x: 6, y: 12 } });
    await see(".headline", /Wrong answer.*1 of 2/);
    assert.equal(await page.locator(".call-values svg").count(), 3);
    assert.deepEqual(await marks(), ["7", "1"]);
    assert.ok(await isInSight("[data-label='Your output'] svg"));
    await button("As text").click();
    await see("[data-label=Input]", "root = [1, 2, 3]k = 7");
    await button("Draw").click();
  });

  await test.step("the focus stays in the panel when its button goes", async () => {
    await button("Run only this case").press("Enter");
    await see(".headline", "0 of 1");
    assert.ok(await page.evaluate("document.activeElement.matches('.panel-body')"));
  });

  await test.step("at 320 px no control is cut, and none lies over another", async () => {
    await page.setViewportSize({ width: 320, height: 700 });
    for (const name of ["Own input", "Results"]) {
      await tab(name);
      await page.locator(".field, .case-detail").first().waitFor();
      const boxes = await page.locator(".solving :is(button, a, select, textarea, .switch):visible")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      boxes.forEach((a, at) => {
        assert.ok(a.left >= 8 && a.right <= 312);
        assert.ok(
          boxes.slice(at + 1).every((b) =>
            a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 ||
            b.bottom <= a.top + 1
          ),
        );
      });
    }
    await page.setViewportSize({ width: 1280, height: 800 });
  });

  await test.step("a result belongs to its language and source, and a reload keeps the language", async () => {
    await page.getByLabel("Language").selectOption("python");
    await see(".stale", "ran in JavaScript");
    await page.getByLabel("Language").selectOption("javascript");
    await page.locator(".stale").waitFor({ state: "detached" });
    await see(".cm-content", "function graft");
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.type("(");
    await see(".cm-content", "(function graft(root, k) { return root; })");
    await page.keyboard.type("x");
    await see(".stale", "edited since");
    await write("function graft(root, k) {\n  root.val = k % 8;\n  return root;\n}");
    await see(".file-state", "saved");
    await page.getByLabel("Language").selectOption("python");
    await page.reload();
    await see(".cm-content", "def graft");
    await page.getByLabel("Language").selectOption("javascript");
    await see(".cm-content", "k % 8");
  });

  await test.step("an own input has a field for each argument, and survives a reload", async () => {
    await tab("Own input");
    await page.getByLabel("root").fill("[4, null, 5]");
    await page.fill("#own-input-1", "10");
    await run();
    await see("#own-input-1 + .refusal", "k is 10, which breaks 0 <= k <= 9");
    await page.fill("#own-input-1", "9");
    await page.reload();
    await page.locator(".cm-content").waitFor();
    assert.deepEqual(await fields(), ["[4, null, 5]", "9"]);
    await run();
    await see(".headline", "Wrong answer");
    assert.deepEqual(await marks(), ["9", "1"]);
    await button("Keep as a case").click();
    await see(".notes", `Saved as ${CASES}/typed-1.in`);
    assert.equal(desk.read(`${CASES}/typed-1.in`), "3\n4 null 5\n9\n");
    await page.fill("#own-input-1", "2");
    await see(".stale", "input changed since");
    assert.doesNotMatch(await page.innerText(".panel-body"), /Saved as/);
  });

  await test.step("a pasted call fills every field, and what it replaces comes back", async () => {
    await page.getByLabel("root").evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "Input: root = [6,8], k = 3");
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    });
    await button("Bring back what I typed").waitFor();
    assert.deepEqual(await fields(), ["[6, 8]", "3"]);
    await button("Bring back what I typed").click();
    assert.deepEqual(await fields(), ["[4, null, 5]", "2"]);
  });

  await test.step("an own case is edited and removed, and each can be undone", async () => {
    const mine = { [`${CASES}/mine.in`]: "root = [2], k = 5\r\n", [`${CASES}/mine.out`]: "[5]" };
    const isAsItWas = () =>
      Object.entries(mine).every(([path, text]) =>
        exists(desk.path(path)) && desk.read(path) === text
      );
    desk.write(mine);
    await tab("Results");
    await tab("Own input");
    await button("Edit own/mine").click();
    await see(".caption", "own/mine");
    await page.fill("#own-input-1", "6");
    await button("Save changes").click();
    await see(".own-cases", "root = [2], k = 6");
    assert.ok(!exists(desk.path(`${CASES}/mine.out`)));
    await button("Undo").click();
    await see(".own-cases", "root = [2], k = 5");
    assert.ok(isAsItWas());
    await button("Remove own/mine").dblclick({ delay: 100 });
    await see(".own-cases", "Removed own/mine");
    assert.deepEqual(globSync("*", { cwd: desk.path(CASES) }), ["typed-1.in"]);
    await button("Undo").click();
    await until(isAsItWas, "the case's files");
    const kept = globSync("*/*", { cwd: desk.path("attempts/graft/removed") });
    assert.deepEqual(kept.map((path) => desk.read(`attempts/graft/removed/${path}`)), [
      "1\n2\n6\n",
    ]);
  });

  await test.step("Stress shows the case when it is stopped while shrinking, and else how far it got", async () => {
    await write(GRAFT);
    await tab("Stress");
    await run();
    await see(".doing", "passed");
    await button("Stop").click();
    await see(".notes", /sizes up to \d of 9/);
    await write(
      "function graft(root, k) {\n  for (const end = Date.now() + 100; Date.now() < end;);\n  root.val = root.left ? -1 : k;\n  return root;\n}",
    );
    await see(".stale", "edited since");
    await run();
    // From within the page, since shrinking may be over before a click arrives.
    await page.waitForFunction(() => {
      const isShrinking = document.querySelector(".doing")?.textContent.includes("shrinking");
      if (isShrinking) document.querySelector(".panels .run-button").click();
      return isShrinking || document.querySelector(".case-detail");
    });
    await see(".case-detail", "own/stress-1");
    await see(".notes", `Saved as ${CASES}/stress-1.in`);
    await tab("Own input");
    await button("Remove own/stress-1").click();
    await see(".notes", "Removed own/stress-1");
    await tab("Stress");
    await see(".stale", "your cases changed since");
  });

  await test.step("Growth goes stale too, and a crash's line is in sight and leads to the code", async () => {
    await write(`function graft(root, k) {\n${"\n".repeat(30)}  return root.no.such;\n}`);
    await tab("Growth");
    await run();
    await see(".fault", "line 32");
    assert.ok(await isInSight(".fault") && await isInSight(".notes"));
    await button("Go to line 32").click();
    await page.keyboard.type("0;");
    await see(".cm-line", "0;return root.no.such");
    await see(".stale", "edited since");
    assert.equal(await button("Go to line 32").count(), 0);
  });

  await test.step("a design's calls are typed a line each, and their replies are text", async () => {
    desk.write({
      "attempts/box.js":
        "class Box { constructor(t) { this.t = t; } put(t) {} get() { return this.t; } }",
    });
    await open("/katas/box");
    await run();
    await see(".calls", 'put("<b>x</b>")');
    assert.deepEqual(await marks(), ['"<b>x</b>"', '"a"']);
    await button("Edit this input").click();
    await see(".input-verdict", "Wrong answer");
    assert.deepEqual(await fields(), ['"a"', 'get()\nput("<b>x</b>")\nget()']);
    await page.getByLabel("calls").fill("get()\nput(1)");
    await run();
    await see(".refusal", "line 2: text should be a string");
  });

  await test.step({
    name: "a line that a checking build finds comes after the verdict",
    ignore: !which("gcc"),
    async fn() {
      desk.write({
        "attempts/same.c":
          "int same(int n) {\n  int *volatile nowhere = 0;\n  return *nowhere;\n}\n",
      });
      await open("/katas/same");
      await run();
      await see(".headline", "Runtime error");
      await see(".fault", /line 3.*return \*nowhere/);
    },
  });

  await test.step("cases that were skipped after time-outs can be run", async () => {
    // The limit must outlast the moment that a small case gets before it is skipped.
    await using quick = await serve(desk, { env: { JUDGE_TIME_FACTOR: "4" } });
    desk.write({ "attempts/same.js": "function same(n) { for (;;); }" });
    await page.goto(quick.url("/katas/same"));
    await see(".cm-content", "function same");
    await run();
    await button("Run every case").click();
    await see(".headline", "Time limit");
    assert.equal(await page.locator(".case.bad").count(), MANY);
    await page.goto("about:blank");
  });
  assert.deepEqual(complaints, []);
});

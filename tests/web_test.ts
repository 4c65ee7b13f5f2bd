import assert from "node:assert/strict";
import { tinyDesk } from "./add_kata.ts";
import { until } from "./harness.ts";
import { peakDesk } from "./peak_kata.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const RIGHT = "export const solution = (all: number[]) => 2 * Math.max(...all);";
const WRONG = `export function solution(all: number[]) {
  console.log("<b>seen</b>");
  return 2 * Math.max(0, ...all);
}`;
const ATTEMPT = "attempts/peak.ts";

Deno.test(needingChromium("a kata is failed and solved in the browser"), async (test) => {
  using desk = peakDesk({
    "README.md":
      "# Peak <i>\n\nFind $2 \\max_i a_i$.\n\n![A hill](hill.svg)\n\n```input\n1\n-3\n```",
    "hill.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>',
    "editorial.md": "## Hint 1\nLook up.\n## Hint 2\nHigher.\n## Explanation\nTake the top.",
    "view.ts": `import { label, svg } from "@judge";
export const view = ({ answer }) => svg({ width: 90, height: 20, title: "" }, [label("said " + answer.trim(), {})]);`,
    "play.ts": `import { lines } from "@judge";
export async function play({ root, cases, load, signal }) {
  root.textContent = lines(cases.length) + (await load(cases[0].name)).input;
  signal.onabort = () => localStorage.setItem("left", "yes");
}`,
  });
  desk.write({ "katas/other/README.md": "# Other\n" });
  await using site = await serve(desk, { env: { JUDGE_TIME_FACTOR: "30" } });
  await using browser = await launchChromium();
  const { page, complaints } = await openTab(browser);
  const see = (selector: string, hasText: string | RegExp) =>
    page.locator(selector, { hasText }).first().waitFor();
  const press = (name: string) => page.getByRole("button", { name }).click();
  const write = async (text: string) => {
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
    await page.keyboard.insertText(text);
  };

  await test.step("search, and open by keyboard", async () => {
    await page.goto(site.url());
    await see(".count", "2 katas");
    assert.equal(page.url(), `${site.origin}/`);
    await page.keyboard.press("/");
    await page.keyboard.type("PEA");
    await see(".count", "1 kata");
    assert.equal(page.url(), `${site.origin}/?q=PEA`);
    await page.keyboard.press("Enter");
    await see(".prose h1", "Peak <i>");
    await see(".reading-body:focus", "Peak <i>");
    await see(".prose math", "max");
    await page.waitForFunction("document.querySelector('.prose img').naturalWidth === 30");
  });
  await test.step("fail: the difference, the diagnosis, the output as text, the drawing", async () => {
    await write(WRONG);
    await page.keyboard.press("Control+Enter");
    await see(".headline", /Wrong answer.*4 of 6 passed/);
    assert.equal(desk.read(ATTEMPT), WRONG);
    assert.deepEqual(await page.locator(".call-values [data-mark]").allInnerTexts(), ["-8", "0"]);
    await see(".diagnosis", "The largest may be negative.");
    await see(".text pre", "<b>seen</b>");
    assert.match(decodeURIComponent((await page.getAttribute(".drawing img", "src"))!), /said 0/);
  });
  await test.step("a failure shows while another case hangs, and Stop ends the run", async () => {
    await write("export function solution(all: number[]) { while (all.length === 4); return 0; }");
    await page.keyboard.press("Control+Enter");
    await see("[data-label=Expected]", "10");
    await press("Stop");
    await see(".headline", "Stopped");
    await write(WRONG);
  });
  await test.step("own input, stress and hints", async () => {
    await press("Try it");
    await see("[data-label=Expected]", "-6");
    await press("Edit as text");
    await page.fill("#own-input", "2\r\n-1 -2");
    await press("Keep as a case");
    await see(".notes", "typed-1.in");
    assert.equal(desk.read("attempts/peak/cases/typed-1.in"), "2\n-1 -2\n");
    await page.getByRole("link", { name: "Stress" }).click();
    await press("Find a failing input");
    await see(".case-detail", "own/stress-1");
    await page.getByRole("link", { name: "Hints" }).click();
    await press("Show hint 1");
    await see(".hint", "Look up.");
    assert.doesNotMatch(await page.innerText(".hints"), /Higher|Take the top/);
  });
  await test.step("an edit on disk shows; one on both sides loses neither, even on reload", async () => {
    desk.write({ [ATTEMPT]: "// first from disk" });
    await see(".cm-content", "// first from disk");
    // Offline, the page cannot learn of the second edit before it has its own.
    await page.context().setOffline(true);
    desk.write({ [ATTEMPT]: "// second from disk" });
    await write(RIGHT);
    await see(".editor .problem", "does not answer");
    await page.context().setOffline(false);
    await see(".conflict", "also changed on disk");
    page.once("dialog", (dialog) => dialog.accept());
    await page.reload();
    await see(".conflict", "also changed on disk");
    assert.equal(desk.read(ATTEMPT), "// second from disk");
    await press("Keep this page's");
    await until(() => desk.read(ATTEMPT) === RIGHT, "the page's version");
    assert.equal(desk.read(await page.innerText(".conflict code")), "// second from disk");
  });
  await test.step("solve: the terminal knows, and the explanation opens", async () => {
    await page.locator(".editor .run-button").click();
    await see(".headline", /Accepted.*8 of 8 passed/);
    await see(".hints", "Take the top.");
    const { runs } = await desk.json(["history"]);
    assert.deepEqual(runs.map(({ verdict }: { verdict: string }) => verdict).sort(), ["AC", "WA"]);
  });
  await test.step("a phone needs no sideways scrolling", async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  });
  await test.step("play.ts gets its cases, and is told when the user leaves", async () => {
    await page.getByRole("link", { name: "Play" }).click();
    await see(".play-root", "8 3 1 5 2");
    await page.getByRole("link", { name: "All katas" }).click();
    await see(".progress", "solved 1 of 2");
    await page.waitForFunction("localStorage.left === 'yes'");
  });
  assert.deepEqual(complaints.filter((text) => !text.includes("ERR_INTERNET_DISCONNECTED")), []);
});

Deno.test(
  needingChromium("the page offers what a package has, in the terminal's words"),
  async () => {
    using desk = tinyDesk();
    const secret = "attempts/imported/echo/data/secret";
    desk.write({
      "attempts/imported/echo/problem.yaml": "problem_format_version: 2025-09\ntype: scoring\n",
      [`${secret}/a/test_group.yaml`]: "max_score: 30",
      [`${secret}/b/test_group.yaml`]: "max_score: 70\nrequire_pass: secret/a",
      [`${secret}/a/1.in`]: "1",
      [`${secret}/a/1.ans`]: "1",
      [`${secret}/b/1.in`]: "2",
      [`${secret}/b/1.ans`]: "2",
      "attempts/echo.js": "console.log(2);",
      "attempts/talk.js": "console.log(2);",
      "attempts/imported/talk/problem.yaml": "validation: custom interactive",
      "attempts/imported/talk/output_validators/v.js": "process.exit(43);",
      "attempts/imported/talk/data/secret/1.in": "1",
    });
    await using site = await serve(desk, { env: { JUDGE_TIME_FACTOR: "30" } });
    await using browser = await launchChromium();
    const { page, complaints } = await openTab(browser);
    const see = (selector: string, hasText: string) =>
      page.locator(selector, { hasText }).first().waitFor();
    const run = async (path: string) => {
      await page.goto(site.url(path));
      await see(".cm-content", "console.log");
      await page.keyboard.press("Control+Enter");
    };

    await run("/katas/echo/hints");
    await see(".group-name", "secret/b 1/1 · 0 of 70 points");
    await see(".notes", "secret/b earns nothing until secret/a passes.");
    assert.deepEqual(await page.locator(".tabs a").allInnerTexts(), [
      "Statement",
      "Runs",
      "Results",
      "Own input",
    ]);
    assert.match(await page.innerText(".reading .notice"), /10 s.*slow language(?!.*--)/);
    await run("/katas/echo/input");
    await see("[data-label=Expected]", "1");
    await page.fill("#own-input", "3");
    await page.keyboard.press("Control+Enter");
    await see(".headline", "Finished");
    await see("[data-label='Your output']", "2");
    assert.doesNotMatch(await page.innerText(".panel-body"), /Accepted|Wrong|expected|Keep/i);
    await run("/katas/talk");
    await see("[data-label=Hidden]", "1");
    assert.deepEqual(complaints, []);
  },
);

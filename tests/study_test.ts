/** The page as a place to study: today, the roadmap, rounds, progress, past runs and hints. */
import assert from "node:assert/strict";
import { classic } from "./classic_kata.ts";
import { Desk, until } from "./harness.ts";
import { query } from "./practice_kata.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const RIGHT = "const sign = (n) => n > 0 ? 1 : 0;";
const OLD = "// <b>old</b>\nconst sign = (n) => 7;\n";
const ATTEMPT = "attempts/delta.js";

function studyDesk() {
  const desk = new Desk({ katas: "katas" });
  const fillers = Array.from({ length: 24 }, (_, n) => classic(`more-${n}`, { topic: "heaps" }));
  desk.write(Object.assign({
    ...classic("zeta", { topic: "arrays-hashing", tracks: ["interview", "short"] }),
    ...classic("eta", { topic: "two-pointers", aliases: ["Number of Things", "7"] }),
    ...classic("delta", { topic: "stack", tags: ["monotonic-queue"], difficulty: "easy" }),
    ...classic("flow", { topic: "sliding-window", tracks: ["contest"] }),
    "katas/eta/editorial.md": "## Hint 1\nOne.\n## Hint 2\nTwo.\n## Hint 3\nThree.\n## Why\nSo.",
    "katas/eta/models/solution.py": "def sign(n):\n    return int(n > 0)\n",
  }, ...fillers));
  // Samples alone would earn no review.
  for (const name of ["zeta", "delta", "flow"]) {
    const stem = `katas/${name}/fixtures/secret/1`;
    desk.write({ [`${stem}.in`]: "-1\n", [`${stem}.out`]: "0\n" });
  }
  // Its debrief goes without growth, which saves seconds.
  desk.write({ "katas/delta/generate.ts": "export const generate = () => { throw 1; };" });
  return desk;
}

Deno.test(needingChromium("studying in the page"), async (test) => {
  using desk = studyDesk();
  await using site = await serve(desk, { env: { JUDGE_TIME_FACTOR: "30" } });
  await using browser = await launchChromium();
  const { page, complaints } = await openTab(browser);
  const see = (selector: string, hasText: string | RegExp = "") =>
    page.locator(selector, { hasText }).first().waitFor();
  const texts = (selector: string) => page.locator(selector).allTextContents();
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const follow = (name: string) => page.getByRole("link", { name, exact: true }).click();
  const focused = () => page.evaluate<string>("document.activeElement.textContent");
  const judge = async (kata: string, source: string) => {
    desk.write({ [`attempts/${kata}.js`]: source });
    await (await site.call(`/katas/${kata}/jobs/judge`, { language: "js" })).text();
  };
  const reviews = (kata: string) =>
    query(desk, `SELECT grade, tries FROM reviews WHERE kata = '${kata}' ORDER BY at`);

  await test.step("an empty workspace has every screen, and gets no history", async () => {
    await page.goto(site.url("/progress"));
    await see(".figures", "0 of 28");
    await follow("Practice");
    await see(".pick", "new to you");
    await follow("Today");
    await see(".task", "About zeta");
    assert.throws(() => desk.read("attempts/history.sqlite"), Deno.errors.NotFound);
  });

  await test.step("today has the due reviews first, and then the next kata", async () => {
    await judge("zeta", RIGHT);
    await judge("delta", `\ufeff${OLD.replaceAll("\n", "\r\n")}`);
    query(desk, "UPDATE standings SET due_at = 1 WHERE kata = 'zeta'");
    await page.reload();
    await see(".heading", "1 review is due.");
    assert.deepEqual(await texts(".task strong"), [
      "About zeta",
      "About eta",
      "Two pointers",
      "About delta",
    ]);
    assert.equal(await page.getAttribute(".task", "href"), "/practice?kata=zeta");
  });

  await test.step("search knows aliases, topics and difficulties", async () => {
    const found = { "of things": "eta · 7", "Arrays and hashing": "zeta", "easy": "delta" };
    for (const [words, name] of Object.entries(found)) {
      await page.getByRole("searchbox").fill(words);
      await see(".kata-link code", name);
      assert.deepEqual(await texts(".kata-link code"), [name]);
    }
    await page.getByRole("searchbox").fill("");
  });

  await test.step("Back returns to the place in the collection, and to the tabs", async () => {
    const last = page.locator(".kata-link").last();
    await last.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate<number>("scrollY");
    assert.ok(scrolled > 500);
    await last.click();
    for (const tab of ["Hints", "Own input", "Runs"]) await follow(tab);
    for (const tabs of [["Hints", "Own input"], ["Hints", "Results"], ["Statement", "Results"]]) {
      await page.goBack();
      for (const tab of tabs) await see(".tabs [aria-current=true]", tab);
    }
    await page.goBack();
    await see(".count");
    assert.equal(await page.evaluate("scrollY"), scrolled);
    await follow("Today");
    assert.equal(await page.evaluate("scrollY"), 0);
    await page.evaluate("scrollTo(0, 300)");
    await follow("monotonic-queue");
    await see(".count", "1 kata");
    await page.goBack();
    await see(".count", "28 katas");
    assert.equal(await page.evaluate("scrollY"), 300);
  });

  await test.step("the map shows a track's progress, and a topic its lesson and katas", async () => {
    await follow("Roadmap");
    await see(".summary", "1 of 27 solved");
    assert.deepEqual(await texts(".map-topic:is(.done, .next)"), [
      "Arrays and hashing1/1",
      "Two pointers0/1",
    ]);
    await follow("Contest");
    await see(".map-topic.outside", "Two pointers");
    assert.deepEqual(await texts(".map-topic strong"), ["Two pointers", "Sliding window"]);
    assert.equal(await page.locator(".topic-map > svg path").count(), 1);
    await page.setViewportSize({ width: 320, height: 600 });
    await until(
      () => page.evaluate("document.querySelector('.topic-map').offsetWidth < 320"),
      "a narrow map",
    );
    await page.locator(".map-topic.next").click();
    await see(".lesson h2", "Usual slips");
    assert.deepEqual(await texts(".kata-link strong"), ["About flow"]);
    await page.setViewportSize({ width: 1280, height: 800 });
  });

  await test.step("a hint is given once, takes the focus, and the model is in my language", async () => {
    await page.goto(site.url("/katas/7/hints"));
    await button("Show hint 1 of 3").waitFor();
    await desk.run(["hint", "eta"]);
    await button("Show hint 1 of 3").click();
    const second = await button("Show hint 2 of 3").elementHandle();
    await second.click();
    // The second half of a slow double click, on what is by then the next hint's button.
    await button("Show hint 3 of 3").dispatchEvent("click", { detail: 2 });
    assert.equal((await site.json("/katas/eta/help")).hintsHtml.length, 2);
    await button("Show hint 3 of 3").press("Enter");
    await see(".hint", "Three.");
    assert.match(await focused(), /^ Hint 3 of 3/);
    await page.getByLabel("Language", { exact: true }).selectOption("Python");
    await button("Show the explanation").press("Enter");
    await see(".editorial", "return int(n > 0)");
    assert.match(await focused(), /^Why/);
    await button("TypeScript").click();
    await see(".editorial", "export function sign");
  });

  await test.step("a round hides the method and earlier runs, and survives a reload", async () => {
    const python = desk.write({ "attempts/delta.py": "# earlier" });
    Deno.utimeSync(python, 1e9, 1e9);
    await site.call("/katas/delta/attempts/js/versions", { text: "// a version" });
    await follow("Practice");
    await page.getByLabel("difficulty").selectOption("easy");
    await see(".pick", "left unsolved");
    await page.getByLabel("Minutes").fill("10");
    await button("Start the round").dblclick();
    await see(".briefing");
    const archive = [...Deno.readDirSync(desk.path("attempts/delta/archive"))];
    assert.equal(archive.length, 1);
    assert.match(desk.read(`attempts/delta/archive/${archive[0].name}`), /<b>old<\/b>\r\n/);
    await page.reload();
    await see(".round-clock", /^(10:00|9:\d\d)$/);
    await see(".cm-content", "About delta");
    await follow("Runs");
    await see(".runs", "Earlier runs are hidden");
    assert.deepEqual(await texts(".run-list li"), []);
    for (const path of ["/katas", "/katas/delta", "/katas/delta/place", "/progress", "/round"]) {
      assert.doesNotMatch(await (await site.call(path)).text(), /monotonic|stack/i, path);
    }
    assert.deepEqual((await site.json("/roadmap/stack")).katas, []);
  });

  await test.step("it hides earlier versions, and another language's file until that is edited", async () => {
    await button("Versions").click();
    await see(".versions", /of this round.*No versions yet/);
    await button("Close").click();
    await page.getByLabel("Language", { exact: true }).selectOption("Python");
    await see(".cm-content", "def sign");
    assert.equal(desk.read("attempts/delta.py"), "# earlier");
    await page.locator(".cm-content").press("#");
    await until(() => desk.read("attempts/delta.py").includes("def sign"), "the edited starter");
    assert.equal(desk.read("attempts/delta/archive/2001-09-09T01-46-40.py"), "# earlier");
    assert.deepEqual(await site.json("/katas/delta/attempts/python/versions"), []);
    await page.getByLabel("Language", { exact: true }).selectOption("JavaScript");
  });

  await test.step("a solve, even in the terminal, ends it with one review", async () => {
    await page.locator(".editor .run-button").click();
    await see(".run-list", "Wrong answer");
    await desk.run(["delta", desk.write({ [ATTEMPT]: RIGHT })]);
    await see("h1", "Solved");
    await see(".findings", /Growthnot measuredReviewin \d+ days/);
    await page.reload();
    await see(".debrief", /of 10:00Tries2 .*solved with ease.*TopicStackTagsmonotonic-queue/);
    assert.deepEqual(reviews("delta"), [{ grade: "easy", tries: 2 }]);
    const versions = "/katas/delta/attempts/js/versions";
    const kept = (await site.json(versions)).map(({ name }) => site.json(`${versions}/${name}`));
    assert.deepEqual(await Promise.all(kept), ["// a version", OLD]);
  });

  await test.step("a round ends when time is up, when I give up, or for the terminal's", async () => {
    await site.call("/round", { kata: "flow", minutes: 0.02 });
    await page.goto(site.url("/practice"));
    await see("main", /Time is up.*not scheduled/);

    const { began } = await site.json("/round", { kata: "flow", minutes: 5, language: "js" });
    await judge("flow", OLD);
    assert.equal((await site.json("/round/end", { began: began - 1 })).began, began);
    await page.goto(site.url("/practice"));
    await button("End round").click();
    await button("End it").click();
    await see("main", /Stopped.*not solved on your own/);
    assert.equal(desk.read("attempts/flow.js"), OLD);

    await site.call("/round", { kata: "flow", minutes: 5 });
    await judge("flow", RIGHT);
    const { stderr } = await desk.run(["practice", "more-0", "--minutes", ".002"]);
    assert.match(stderr, /round on flow that was open in the page has ended/);
    assert.deepEqual(reviews("flow").map(({ grade }) => grade), ["again", "easy"]);
  });

  await test.step("progress agrees with the terminal's history", async () => {
    const { runs, topics } = await desk.json(["history"]);
    await follow("Progress");
    await see(".figures", new RegExp(`Solved3 of 28.*Runs${runs.length} `));
    assert.deepEqual(await texts(".strengths a"), [
      "Arrays and hashing",
      "Sliding window",
      "Stack",
    ]);
    assert.match((await texts(".reviews li")).join(), /^About zetadue now,About .*,About /);
    assert.equal(await page.locator(".run-list li").count(), runs.length);
    await button("Tags").click();
    await see(".strengths li", new RegExp(`${topics[0].tag}1/1 solved100%`));
  });

  await test.step("a run is opened, compared and restored, and what it replaces is kept", async () => {
    const present = "// <b>old</b>\nconst sign = (n) => 8;\n";
    desk.write({ [ATTEMPT]: present, "attempts/delta.py": "# newer" });
    await page.locator(".run-list a", { hasText: "About delta" }).last().click();
    await see(".comparison pre", "// <b>old</b>");
    await button("Changes since").click();
    await see(".changes");
    assert.deepEqual(await texts(".changes :is(del, ins)"), [
      "const sign = (n) => 7;\n",
      "const sign = (n) => 8;\n",
    ]);
    await button("Restore").click();
    await until(() => desk.read(ATTEMPT) === OLD, "the run's source");
    await see(".cm-content", "=> 7");
    assert.equal(desk.read(await page.innerText(".conflict code")), present);
    assert.equal(desk.read("attempts/delta.py"), "# newer");
  });

  await test.step("today's review starts from a starter, and a solve in the page ends it", async () => {
    await page.goto(site.url("/katas/zeta"));
    await see(".cm-content", RIGHT);
    await follow("Today");
    await page.locator(".task.due").click();
    await button("Start the round").click();
    await see(".cm-content");
    assert.doesNotMatch(await page.innerText(".cm-content"), /n > 0/);
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
    await page.keyboard.insertText(`${RIGHT} // again`);
    await page.keyboard.press("Control+Enter");
    await see("main", /Solved.*Growth.*\(reference: /);
    assert.deepEqual(reviews("zeta").map(({ grade }) => grade), ["good", "easy"]);
  });
  assert.deepEqual(complaints, []);

  await test.step("with a damaged history no round begins, and the attempt stays", async () => {
    desk.write({ "attempts/history.sqlite": "not a database" });
    const { error } = await site.json("/round", { kata: "delta", minutes: 5, language: "js" });
    assert.match(error.message, /is damaged/);
    assert.equal(desk.read(ATTEMPT), OLD);
    assert.match((await site.json("/roadmap")).warnings.join(), /is damaged/);
  });
});

/**
 * What a frame of the Santa game costs with 10,000 children. It is a benchmark, and lives here for
 * the browser: deno run -A --config tests/deno.json tests/measure_frames.ts
 */
import { Desk } from "./harness.ts";
import { launchChromium, openTab, serve } from "./web_harness.ts";

const FRAMES = 240;
const BUDGET_MS = 1000 / 60;

using desk = new Desk();
await using site = await serve(desk);
await using browser = await launchChromium();
const { page } = await openTab(browser);
const devTools = await page.context().newCDPSession(page);

/** The CPU time of the page's main thread, which without a GPU also fills the canvas's pixels. */
async function busyMs() {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
}

await page.goto(`${site.url("/katas/hashcode-santa/play")}&case=secret/e_snowflake`);
await page.locator("[data-part=score]:not(:empty)").waitFor();
await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
await page.selectOption("[data-part=pace]", "8");
for (
  const [view, zooms] of [["whole map", 0], ["zoomed 3 times", 3], ["zoomed 5 times", 5]] as const
) {
  await page.getByRole("button", { name: "Restart" }).click();
  for (const key of ["m", ...Array(zooms).fill("+"), "Space"]) await page.keyboard.press(key);
  const before = await busyMs();
  await page.evaluate(`(async () => {
    for (let frame = 0; frame < ${FRAMES}; frame++) await new Promise(requestAnimationFrame);
  })()`);
  const cost = (await busyMs() - before) / FRAMES;
  const share = Math.round(100 * cost / BUDGET_MS);
  console.log(
    `${view.padEnd(16)}${cost.toFixed(1)} ms a frame, ${share}% of a frame at 60 a second`,
  );
}

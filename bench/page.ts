/**
 * How soon the page is drawn, beside the baseline's collection of 36:
 * deno run -A --config tests/deno.json bench/page.ts [ROUNDS]
 */
import { join } from "node:path";
import { BASELINE, Checkout } from "./support/checkout.ts";
import { launchChromium, type Profile } from "./support/chromium.ts";
import { ms, times } from "./support/figures.ts";
import { inTurns, Rig } from "./support/rig.ts";

const ROUNDS = Number(Deno.args[0] ?? 15);
const WINDOW = { viewport: { width: 1280, height: 800 } };

interface View {
  name: string;
  url: string;
  /** What it is drawn with. All of them come at once. */
  selector: string;
}

using rig = new Rig();
await using servers = new AsyncDisposableStack();

/** Serves a workspace that has a history, and returns the address. */
async function serve(checkout: Checkout): Promise<string> {
  const solution = Deno.readTextFileSync(join(checkout.root, "katas/beam/solution.ts"));
  await rig.succeed(checkout.task("beam", rig.write("beam.ts", solution)));
  const server = rig.start(checkout.task("serve", "--port", "0"));
  servers.defer(async () => void (server.kill("SIGTERM"), await server.status));
  const { value } = await server.stdout.getReader().read();
  if (!value) throw new Error(await new Response(server.stderr).text());
  return new TextDecoder().decode(value).trim();
}

/** From the start of the navigation to the end of the first frame that has the view. */
async function drawnMs({ url, selector }: View, profile: Profile): Promise<number> {
  await using tab = await profile.newPage();
  await tab.addInitScript(`globalThis.drawn = new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(${JSON.stringify(selector)})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  })`);
  await tab.goto(url);
  return await tab.evaluate<number>("drawn");
}

const [before, now] = [
  await serve(await Checkout.baseline(rig)),
  await serve(Checkout.current(rig)),
];
const views: View[] = [
  { name: `the collection at ${BASELINE}`, url: before, selector: ".kata-row" },
  { name: "the collection", url: now, selector: ".kata-row" },
  { name: "the roadmap", url: now.replace("/?", "/roadmap?"), selector: ".map-topic" },
];
await using chromium = await launchChromium();
const returning = await chromium.newContext(WINDOW);
const visits = {
  "A later visit": (view: View) => drawnMs(view, returning),
  "A first visit": async (view: View) => {
    await using fresh = await chromium.newContext(WINDOW);
    return await drawnMs(view, fresh);
  },
};
for (const [visit, measure] of Object.entries(visits)) {
  const medians = await inTurns(views.map((view) => () => measure(view)), ROUNDS);
  const figures = views.map(({ name }, at) =>
    `${name} ${ms(medians[at])}${at > 0 ? ` (${times(medians[at] / medians[0])})` : ""}`
  );
  console.log(`${visit}: ${figures.join(", ")}`);
}

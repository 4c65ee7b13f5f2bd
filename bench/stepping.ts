/** What a step costs in the longest traces: deno run -A --config tests/deno.json bench/stepping.ts */
import { launchChromium, type Tab } from "./support/chromium.ts";
import { ms } from "./support/figures.ts";
import { JUDGE, median, Rig, TINY_KATAS } from "./support/rig.ts";

interface Session {
  send(method: string, options?: object): Promise<{ metrics: { name: string; value: number }[] }>;
  detach(): Promise<void>;
}

interface Page extends Tab {
  context(): { newCDPSession(page: Page): Promise<Session> };
  click(selector: string): Promise<void>;
  press(selector: string, key: string): Promise<void>;
  getAttribute(selector: string, name: string): Promise<string>;
}

const MOVES = 300;

/** Attempts at the kata `add`. Each runs until its trace is cut, and is wrong. */
const ATTEMPTS: Record<string, string> = {
  "a table, two strings, a list and a map": `function solution() {
    const [first, second] = ["abcde".repeat(9), "badce".repeat(9)];
    const table = Array.from({ length: 46 }, () => Array(46).fill(0));
    const [best, seen] = [Array(46).fill(0), new Map()];
    for (let i = 1; i <= 45; i++) {
      for (let j = 1; j <= 45; j++) {
        const kept = Math.max(table[i - 1][j], table[i][j - 1]);
        table[i][j] = first[i - 1] === second[j - 1] ? table[i - 1][j - 1] + 1 : kept;
        seen.set(j, best[j] = table[i][j]);
      }
    }
  }`,
  "a tree of 127 nodes, 150 calls deep": `function solution() {
    const grown = (n) => n > 127 ? null : new TreeNode(n, grown(2 * n), grown(2 * n + 1));
    function walk(node, path) {
      if (!node) return;
      path.push(node.val++);
      walk(node.left, path);
      walk(node.right, path);
      path.pop();
    }
    function sink(root, depth) {
      if (depth < 150) return sink(root, depth + 1);
      for (let lap = 0; lap < 9; lap++) walk(root, []);
    }
    sink(grown(1), 0);
  }`,
  "a graph and a linked list of 60 nodes each": `function solution() {
    const nodes = Array.from({ length: 60 }, (_, val) => ({ val, neighbors: [] }));
    nodes.forEach((node, at) => node.neighbors.push(nodes[(at + 1) % 60], nodes[at * 7 % 60]));
    const head = nodes.reduce((next, { val }) => new ListNode(val, next), null);
    for (let [lap, node, link] = [0, nodes[0], head]; lap < 2000; lap++) {
      node = node.neighbors[lap % 2];
      link = link.next ?? head;
    }
  }`,
};

/** Each move's time from its event until the page is laid out anew. */
function timeMoves(page: Page, by: "key" | "slider"): Promise<number[]> {
  return page.evaluate(`(async () => {
    const slider = document.querySelector(".stepper input");
    const count = document.querySelector(".stepper .count");
    const jump = (to) => {
      slider.value = to;
      slider.dispatchEvent(new Event("input"));
    };
    const times = [];
    jump(slider.max - ${MOVES});
    for (let move = 0; move < ${MOVES}; move++) {
      await new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
      const drawn = new Promise((wake) => {
        const observer = new MutationObserver(() => wake(observer.disconnect()));
        observer.observe(count, { characterData: true, childList: true, subtree: true });
      });
      const began = performance.now();
      if (${
    by === "key"
  }) slider.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
      else jump(1 + move * 1237 % slider.max);
      await drawn;
      document.body.offsetHeight;
      times.push(performance.now() - began);
    }
    return times;
  })()`);
}

/** The main thread's CPU time has the painting in it too, and holds on a busy machine. */
async function summary(page: Page, by: "key" | "slider"): Promise<string> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const times = (await timeMoves(page, by)).sort((a, b) => a - b);
  const { metrics } = await session.send("Performance.getMetrics");
  await session.detach();
  const cpuMs = metrics.find(({ name }) => name === "TaskDuration")!.value * 1000 / MOVES;
  const [usual, slow, cpu] = [median(times), times[MOVES * 0.99], cpuMs].map((time) =>
    time.toFixed(1)
  );
  return `median ${usual} ms, 99th percentile ${slow} ms; mean CPU with painting ${cpu} ms`;
}

using rig = new Rig();
rig.env.JUDGE_KATAS = TINY_KATAS;
const server = rig.start([...JUDGE, "serve", "--port", "0"]);
await using held = new AsyncDisposableStack();
held.defer(async () => void (server.kill("SIGTERM"), await server.status));
const { value: printed } = await server.stdout.getReader().read();
if (!printed) throw new Error(await new Response(server.stderr).text());
const url = new TextDecoder().decode(printed).trim().replace("/?", "/katas/add?");
const chromium = held.use(await launchChromium());
for (const [name, source] of Object.entries(ATTEMPTS)) {
  rig.write("attempts/add.js", source);
  await using profile = await chromium.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await profile.newPage() as Page;
  await page.goto(url);
  await page.press(".cm-content", "Control+Enter");
  await page.click("text=Step through");
  const began = performance.now();
  const steps = await page.getAttribute(".stepper input", "max");
  console.log(`${name}: ${steps} steps, recorded in ${ms(performance.now() - began)}`);
  console.log(`  an arrow key: ${await summary(page, "key")}`);
  console.log(`  a jump of the slider: ${await summary(page, "slider")}`);
}

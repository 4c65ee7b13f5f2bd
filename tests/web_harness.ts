/** A real `serve` to talk to, and real browsers to open it in. */
import type { Browser, BrowserContextOptions } from "playwright-core";
import { type CallOptions, type Desk, needing, which } from "./harness.ts";

/** `await using site = await serve(desk)`. */
export async function serve(desk: Desk, options?: CallOptions) {
  const child = desk.start(["serve", "--port", "0"], options);
  const stderr = new Response(child.stderr).text();
  const stdout = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const { value: printed } = await stdout.read();
  if (!printed) throw new Error(`serve did not start:\n${await stderr}`);
  const { origin, port, search, searchParams } = new URL(printed.trim());
  const token = searchParams.get("token")!;
  let stopped: Promise<number> | undefined;
  const stop = () =>
    stopped ??= (async () => {
      child.kill("SIGINT");
      await Promise.all([stderr, stdout.cancel()]);
      return (await child.status).code;
    })();
  /** Calls the server as its page does. A body that is not text goes as JSON. */
  const call = (path: string, body?: unknown) =>
    fetch(`${origin}/api${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { authorization: `Bearer ${token}` },
      body: typeof body === "object" ? JSON.stringify(body) : body as string | undefined,
    });
  return {
    origin,
    port,
    token,
    /** A view's address, with the token. */
    url: (path = "/") => origin + path + search,
    call,
    json: async (...args: Parameters<typeof call>) => await (await call(...args)).json(),
    /** Ctrl-C. Returns the exit status. */
    stop,
    [Symbol.asyncDispose]: async () => void await stop(),
  };
}

const CHROMIUM = ["chromium", "chromium-browser", "google-chrome"].map(which).find(Boolean);
const FIREFOX = ["firefox-esr", "firefox"].map(which).find(Boolean);
/** A browser's driver keeps timers and pipes of its own beyond the test. */
const UNWATCHED = { sanitizeOps: false, sanitizeResources: false };

/** A test's name and settings, which skip it where there is no Chromium. */
export function needingChromium(name: string) {
  return { ...UNWATCHED, ...CHROMIUM ? { name } : needing(name, "chromium") };
}

export function needingFirefox(name: string) {
  return { ...UNWATCHED, ...FIREFOX ? { name } : needing(name, "firefox-esr") };
}

/** `await using browser = await launchFirefox()`. Playwright cannot drive a stock one, so this is Puppeteer's. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return await launch({
    browser: "firefox",
    executablePath: FIREFOX,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 60_000,
  });
}

/** `await using browser = await launchChromium()`. */
export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return await chromium.launch({
    executablePath: CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-sync",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}

/** A tab, and all that it complains of: uncaught errors, and what the page's policy refuses. */
export async function openTab(browser: Browser, device?: BrowserContextOptions) {
  // A spinner that is painted in software would take a processor.
  const usual = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" } as const;
  const context = await browser.newContext({ ...usual, ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  return { page, complaints };
}

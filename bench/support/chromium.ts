/**
 * The tests' Chromium, for a benchmark that is run with `--config tests/deno.json`. Its driver is not
 * among the project's own packages, so the little that is used of it is typed here.
 */

export interface Tab extends AsyncDisposable {
  addInitScript(script: string): Promise<unknown>;
  goto(url: string): Promise<unknown>;
  evaluate<T>(expression: string): Promise<T>;
}

/** Its tabs share a cache and a storage. */
export interface Profile extends AsyncDisposable {
  newPage(): Promise<Tab>;
}

export interface Chromium extends AsyncDisposable {
  newContext(options: { viewport: { width: number; height: number } }): Promise<Profile>;
}

export async function launchChromium(): Promise<Chromium> {
  const harness = await import(import.meta.resolve("../../tests/web_harness.ts"));
  return await harness.launchChromium();
}

import { remark, screenWidth, write } from "./output.ts";
import { CLEAR_LINE, isScreen, paintFor } from "./style.ts";

/** The line that is shown while waiting for the user: kept up to date on a terminal, else once. */
export class Prompt implements Disposable {
  readonly #timer: ReturnType<typeof setInterval> | undefined;

  constructor(text: () => string) {
    if (!isScreen(Deno.stderr)) {
      remark("", text());
      return;
    }
    const paint = paintFor(Deno.stderr);
    let shown = "";
    const draw = (): void => {
      const line = text().slice(0, screenWidth() - 1);
      if (line !== shown) write(Deno.stderr, CLEAR_LINE + paint("dim", shown = line));
    };
    remark("");
    draw();
    this.#timer = setInterval(draw, 200);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    clearStatusLine();
  }
}

export function clearStatusLine(): void {
  if (isScreen(Deno.stderr)) write(Deno.stderr, CLEAR_LINE);
}

/** `2026-03-01 14:05:09`, in the user's time zone. */
export function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

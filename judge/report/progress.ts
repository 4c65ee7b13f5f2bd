import { harmless } from "../check/visible.ts";
import { type CaseResult, hasFailed } from "../engine/result.ts";
import { screenWidth, write } from "./output.ts";
import { CLEAR_LINE, isScreen } from "./style.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const LONGEST_LOG_LINE = 2000;

/** A status line that is redrawn while work goes on, on a terminal only, and logs above it. */
export class Progress implements Disposable {
  status: string;
  readonly #began = performance.now();
  readonly #timer: ReturnType<typeof setInterval> | undefined;
  /** Each log's last line, until it is whole. */
  readonly #logs = new Map<string, { decoder: TextDecoder; pending: string }>();
  #frame = 0;
  #finished = 0;
  #failed = 0;

  constructor(status: string) {
    this.status = status;
    if (isScreen(Deno.stderr)) this.#timer = setInterval(() => this.#draw(), 100);
  }

  /** Counts one more of `total` cases as finished, or with no `result` shows where things stand. */
  count(total: number, result?: CaseResult): void {
    if (result) this.#finished++;
    if (result && hasFailed(result)) this.#failed++;
    const filled = Math.floor(20 * this.#finished / total);
    const bar = "━".repeat(filled) + "·".repeat(20 - filled);
    const failures = this.#failed ? `, ${this.#failed} failed` : "";
    this.status = `${bar} ${this.#finished}/${total}${failures}`;
  }

  /** Shows a running program's log, line by line, on a terminal or not. */
  log(label: string, bytes: Uint8Array): void {
    const log = this.#logs.get(label) ?? { decoder: new TextDecoder(), pending: "" };
    this.#logs.set(label, log);
    const lines = (log.pending + log.decoder.decode(bytes, { stream: true })).split(/[\r\n]+/);
    log.pending = lines.pop()!.slice(0, LONGEST_LOG_LINE);
    this.#showLog(label, lines);
  }

  /** Shows the last line of a log that has ended without a line end. */
  endLog(label: string): void {
    this.#showLog(label, [this.#logs.get(label)?.pending ?? ""]);
    this.#logs.delete(label);
  }

  /** Shows a line above the status line. */
  say(line: string): void {
    write(Deno.stderr, `${this.#frame ? CLEAR_LINE : ""}${line}\n`);
  }

  [Symbol.dispose](): void {
    for (const label of this.#logs.keys()) this.endLog(label);
    clearInterval(this.#timer);
    if (this.#frame) write(Deno.stderr, CLEAR_LINE);
  }

  #showLog(label: string, lines: string[]): void {
    const shown = lines.filter(Boolean).map((line) =>
      harmless(`${label} │ ${line.slice(0, LONGEST_LOG_LINE)}`)
    );
    if (shown.length > 0) this.say(shown.join("\n"));
  }

  #draw(): void {
    const seconds = Math.floor((performance.now() - this.#began) / 1000);
    const spinner = FRAMES[this.#frame++ % FRAMES.length];
    const line = `  ${spinner} ${this.status}${seconds ? `  ${seconds} s` : ""}`;
    write(Deno.stderr, CLEAR_LINE + harmless(line).slice(0, screenWidth() - 1));
  }
}

/**
 * Starting Deno costs far more than a small case does. So a self-contained TypeScript or JavaScript
 * function gets small cases in a process that stays, with a new V8 context for each: no variable,
 * global or prototype outlives its case. Only a plain result well within every limit is taken from
 * there. Anything else is run in a process of its own, so the verdict is always a fresh process's.
 */
import { contentOf } from "../../check/content.ts";
import { MIB } from "../../support/files.ts";
import { decode, encode } from "../../support/text.ts";
import type { Dialogue } from "../pipes.ts";
import type { Run, Runner } from "../runner.ts";
import type { Bounds } from "../watchdog.ts";
import type { WarmJob, WarmReply } from "./warm_host.ts";

const MAX_INPUT_BYTES = 2 ** 16;
const MAX_REPLY_BYTES = MIB;
const PATIENCE_MS = 500;
const START_MS = 5000;
/** A host whose peak has risen this far is replaced, since the peak would be charged to later cases. */
const RISE_KB = 32 * 1024;
const NOTHING = new Uint8Array();

interface Host {
  dialogue: Dialogue;
  ended: Promise<void>;
  stop: AbortController;
  firstPeakKb?: number;
}

export class WarmPool implements AsyncDisposable {
  readonly #runner: Runner;
  readonly #job: WarmJob;
  readonly #bounds: Bounds;
  readonly #idle: Host[] = [];
  /** Cleared by the first case that needs a process of its own: more are likely to. */
  #pays: boolean;

  /** `runner` runs `warm_host.ts`, with no time limit. */
  constructor(runner: Runner, { job, bounds }: { job: WarmJob; bounds: Bounds }) {
    this.#runner = runner;
    this.#job = job;
    this.#bounds = bounds;
    // Under tighter limits, Deno's own start-up may decide the verdict.
    this.#pays = bounds.cpuMs >= 2 * PATIENCE_MS && bounds.memoryMb >= 128;
  }

  /** The run, or `undefined` if this input has to have a process of its own. */
  async run(input: Uint8Array, signal: AbortSignal): Promise<Run | undefined> {
    if (!this.#pays || input.length > MAX_INPUT_BYTES) return undefined;
    const host = this.#idle.pop() ?? await this.#start(signal);
    const began = performance.now();
    const reply = await ask(host, { request: decode(input), timeoutMs: PATIENCE_MS, signal }) as
      | WarmReply
      | undefined;
    const wallMs = performance.now() - began;
    const isClear = reply?.result !== undefined && reply.cpuMs < this.#bounds.cpuMs / 3 &&
      reply.memoryKb < this.#bounds.memoryMb * 1024 * 0.75;
    if (isClear && reply.memoryKb < (host.firstPeakKb ??= reply.memoryKb) + RISE_KB) {
      this.#idle.push(host);
    } else await end(host);
    this.#pays &&= isClear;
    if (!isClear) return undefined;
    const { result, cpuMs, memoryKb } = reply;
    return {
      ...{ code: 0, signal: null, cpuMs, wallMs, memoryKb, suspended: false },
      output: () => contentOf(encode(`${result}\n`)),
      printed: () => NOTHING,
      stderr: () => NOTHING,
      requireRoom: () => {},
      [Symbol.dispose]: () => {},
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#idle.splice(0).map(end));
    await this.#runner[Symbol.asyncDispose]();
  }

  async #start(signal: AbortSignal): Promise<Host> {
    const stop = new AbortController();
    const { dialogue, run } = await this.#runner.converse({ signal: stop.signal });
    const host = { dialogue, stop, ended: run.then((finished) => finished[Symbol.dispose]()) };
    await ask(host, { request: this.#job, timeoutMs: START_MS, signal });
    return host;
  }
}

function end({ stop, ended }: Host): Promise<void> {
  stop.abort();
  return ended;
}

/** The host's reply, or `undefined` if it ends or takes too long. */
async function ask(
  { dialogue, stop }: Host,
  { request, timeoutMs, signal }: { request: unknown; timeoutMs: number; signal: AbortSignal },
): Promise<unknown> {
  if (signal.aborted || stop.signal.aborted) return undefined;
  const giveUp = (): void => stop.abort();
  const timer = setTimeout(giveUp, timeoutMs);
  signal.addEventListener("abort", giveUp);
  try {
    dialogue.send(encode(JSON.stringify(request) + "\n"));
    const decoder = new TextDecoder();
    let line = "";
    for (let piece; line.length < MAX_REPLY_BYTES && (piece = await dialogue.receive());) {
      line += decoder.decode(piece, { stream: true });
      if (piece.at(-1) === 10) return stop.signal.aborted ? undefined : JSON.parse(line);
    }
    giveUp();
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}

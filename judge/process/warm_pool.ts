/**
 * Starting a runtime can cost far more than a case does. So where a language has a host that
 * gives each case a fresh context, cases go to a process that stays. Only a result well within
 * every limit is taken from there. Anything else is run in a process of its own.
 */
import { contentOf } from "../check/content.ts";
import { onAbort } from "../support/context.ts";
import { MIB } from "../support/files.ts";
import { encode } from "../support/text.ts";
import type { Dialogue } from "./pipes.ts";
import type { Call } from "./program.ts";
import { REPLY_MARK, type WarmReply } from "./replies.ts";
import type { Run, RunOptions } from "./run.ts";
import type { Bounds } from "./watchdog.ts";

const MAX_INPUT_BYTES = 4 * MIB;
const MAX_REPLY_BYTES = 4 * MIB;
/** As much as a fresh process shows whole. */
const MAX_PRINTED_BYTES = 2 ** 14;
const PATIENCE_MS = 500;
const START_MS = 5000;
/** A host whose peak has risen this far is replaced, since the peak would be charged to later cases. */
const RISE_KB = 32 * 1024;

interface Host {
  dialogue: Dialogue;
  ended: Promise<void>;
  stop: AbortController;
  firstPeakKb?: number;
}

interface HostRunner extends AsyncDisposable {
  converse(options: RunOptions): Promise<{ dialogue: Dialogue; run: Promise<Run> }>;
}

export class WarmPool implements AsyncDisposable {
  readonly #runner: HostRunner;
  readonly #job: unknown;
  readonly #bounds: Bounds;
  readonly #idle: Host[] = [];
  /** Cleared by the first case that needs a process of its own: more are likely to. */
  #pays: boolean;

  /** `runner` runs the host, with no time limit. */
  constructor(runner: HostRunner, { job, bounds }: { job: unknown; bounds: Bounds }) {
    this.#runner = runner;
    this.#job = job;
    this.#bounds = bounds;
    // Under tighter limits, the runtime's own start-up may decide the verdict.
    this.#pays = bounds.cpuMs >= 2 * PATIENCE_MS && bounds.memoryMb >= 128;
  }

  /** The run, or `undefined` if this input has to have a process of its own. */
  async run(
    input: Uint8Array,
    { call, signal }: { call?: Call; signal: AbortSignal },
  ): Promise<Run | undefined> {
    const stdin = call?.stdin ?? input;
    if (!this.#pays || stdin.length > MAX_INPUT_BYTES) return undefined;
    const host = this.#idle.pop() ?? await this.#start(signal);
    const began = performance.now();
    const heard = await ask(host, {
      request: `"${stdin.toBase64()}"`,
      timeoutMs: PATIENCE_MS,
      signal,
    });
    const wallMs = performance.now() - began;
    const reply: WarmReply | undefined = heard && JSON.parse(heard.reply);
    const written = encode(heard?.printed ?? "");
    const printed = call ? written : new Uint8Array();
    const isClear = reply && reply.cpuMs < this.#bounds.cpuMs / 3 &&
      reply.memoryKb < this.#bounds.memoryMb * 1024 * 0.75 && printed.length <= MAX_PRINTED_BYTES;
    if (isClear && reply.memoryKb < (host.firstPeakKb ??= reply.memoryKb) + RISE_KB) {
      this.#idle.push(host);
    } else await end(host);
    if (!isClear) return void (this.#pays = false);
    return {
      ...await call?.outcomeOf(contentOf(Uint8Array.fromBase64(reply.record))) ??
        { output: contentOf(written) },
      code: 0,
      signal: null,
      cpuMs: reply.cpuMs,
      wallMs,
      memoryKb: reply.memoryKb,
      suspended: false,
      shared: true,
      printed: () => printed,
      stderr: () => new Uint8Array(),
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
    await ask(host, { request: JSON.stringify(this.#job), timeoutMs: START_MS, signal });
    return host;
  }
}

function end({ stop, ended }: Host): Promise<void> {
  stop.abort();
  return ended;
}

/** The host's reply and what was printed before it, or `undefined` if it ends or takes too long. */
async function ask(
  { dialogue, stop }: Host,
  { request, timeoutMs, signal }: { request: string; timeoutMs: number; signal: AbortSignal },
): Promise<{ printed: string; reply: string } | undefined> {
  if (signal.aborted || stop.signal.aborted) return undefined;
  const giveUp = (): void => stop.abort();
  using _timer = setTimeout(giveUp, timeoutMs);
  using _listening = onAbort(signal, giveUp);
  dialogue.send(encode(`${request}\n`));
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let [heard, isReplying] = ["", false];
  for (let piece; heard.length < MAX_REPLY_BYTES && (piece = await dialogue.receive());) {
    heard += decoder.decode(piece, { stream: true });
    isReplying ||= piece.includes(REPLY_MARK.charCodeAt(0));
    const [printed, reply] = isReplying && piece.at(-1) === 10 ? heard.split(REPLY_MARK) : [];
    if (reply !== undefined) return stop.signal.aborted ? undefined : { printed, reply };
  }
  giveUp();
}

import { type Context, onAbort } from "../support/context.ts";
import { endGroup } from "./child.ts";
import { inShell } from "./launcher.ts";
import { LineChannel } from "./line_channel.ts";
import { loadSandbox } from "./load_sandbox.ts";
import type { Program } from "./program.ts";
import { REPLY_MARK } from "./replies.ts";

/** With no reply, the process has ended, and `stderr` has its last words. */
export type Answer = { reply: unknown } | { stderr: string };

/**
 * A program that stays and answers one request at a time. It starts on first use, and again after it
 * has ended. It is not measured, so that it costs nothing while it waits.
 */
export class LineServer implements AsyncDisposable {
  readonly #program: Program;
  readonly #context: Context;
  #channel: LineChannel | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(program: Program, context: Context) {
    this.#program = program;
    this.#context = context;
  }

  /** `begin` is called when the request's turn comes. The signal that it gives ends the process. */
  ask(request: unknown, begin: () => AbortSignal): Promise<Answer> {
    const answer = this.#queue.then(() => this.#askNow(request, begin()));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#stop();
  }

  async #askNow(request: unknown, signal: AbortSignal): Promise<Answer> {
    const { command, access, cwd = "/" } = this.#program;
    const context = this.#context;
    const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
    signal.throwIfAborted();
    if (!this.#channel) {
      const words = sandbox?.confine(command(0), { ...access, cwd, context }) ?? command(0);
      this.#channel = new LineChannel(inShell('exec "$@"', words), { context, cwd });
    }
    const channel = this.#channel;
    using _listening = onAbort(signal, () => endGroup(channel.child.pid));
    channel.send(JSON.stringify(request));
    for (let line; (line = await channel.receive()) !== undefined;) {
      if (line.startsWith(REPLY_MARK)) return { reply: JSON.parse(line.slice(REPLY_MARK.length)) };
    }
    return { stderr: await this.#stop() };
  }

  async #stop(): Promise<string> {
    const channel = this.#channel;
    if (!channel) return "";
    this.#channel = undefined;
    endGroup(channel.child.pid);
    return (await channel.close()).slice(-1000);
  }
}

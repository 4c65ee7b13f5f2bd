import type { Context } from "../support/context.ts";
import { Collector, endGroup, startChild } from "./child.ts";
import { SET_LIMITS } from "./launcher.ts";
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
  #running: { child: Deno.ChildProcess; channel: LineChannel; stderr: Collector } | undefined;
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
    if (!this.#running) {
      const words = sandbox?.confine(command(0), { ...access, cwd, context }) ?? command(0);
      const child = startChild(["/bin/sh", "-c", `${SET_LIMITS}\nexec "$@"`, "sh", ...words], {
        context,
        cwd,
        stdin: "piped",
        stdout: "piped",
        stderr: "piped",
      });
      this.#running = {
        child,
        channel: new LineChannel(child),
        stderr: new Collector(child.stderr),
      };
    }
    const { child, channel } = this.#running;
    const kill = (): void => endGroup(child.pid);
    signal.addEventListener("abort", kill);
    channel.send(JSON.stringify(request));
    let line: string | undefined;
    do line = await channel.receive(); while (line !== undefined && !line.startsWith(REPLY_MARK));
    signal.removeEventListener("abort", kill);
    return line
      ? { reply: JSON.parse(line.slice(REPLY_MARK.length)) }
      : { stderr: await this.#stop() };
  }

  async #stop(): Promise<string> {
    if (!this.#running) return "";
    const { child, channel, stderr } = this.#running;
    this.#running = undefined;
    endGroup(child.pid);
    await Promise.all([child.status, channel.close()]);
    return (await stderr.finish()).slice(-1000);
  }
}

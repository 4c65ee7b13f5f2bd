import { dirname, join } from "node:path";
import type { Context } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { fileUrl } from "../support/files.ts";
import { Collector, endGroup, startChild } from "./child.ts";
import { SET_LIMITS } from "./launcher.ts";
import { LineChannel } from "./line_channel.ts";
import { relabel } from "../build/relabel.ts";
import { confinedHost } from "../languages/typescript/confined_host.ts";
import { allow, hostCommand } from "../languages/typescript/flags.ts";
import type { HookReply } from "../languages/hooks.ts";
import { REPLY_MARK } from "../languages/typescript/host/streams.ts";

export interface HookCall {
  file: string;
  name: string;
  args: Record<string, unknown>;
  seconds: number;
  signal?: AbortSignal;
}

interface Host {
  child: Deno.ChildProcess;
  channel: LineChannel;
  stderr: Collector;
}

/** Calls a kata's hooks in a process of their own, so that one that hangs or crashes harms nothing. */
export class Hooks implements AsyncDisposable {
  readonly #folder: string;
  readonly #context: Context;
  #host: Host | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** A hook that hung once is not waited for again. */
  readonly #hung = new Map<string, KataError>();

  constructor(kataFolder: string, context: Context) {
    this.#folder = kataFolder;
    this.#context = context;
  }

  /** The hook's result or refusal. Throws a `KataError` if it crashes or hangs. */
  call(call: HookCall): Promise<HookReply> {
    const reply = this.#queue.then(() => this.#callNow(call));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#stop();
  }

  async #callNow({ file, name, args, seconds, signal }: HookCall): Promise<HookReply> {
    const { timeFactor } = this.#context;
    signal?.throwIfAborted();
    if (this.#hung.has(file)) throw this.#hung.get(file);
    const { child, channel } = this.#host ??= await this.#start();
    const kill = (): void => endGroup(child.pid);
    const allowed = seconds * timeFactor;
    const timer = setTimeout(() => {
      this.#hung.set(file, new KataError(file, `it gave no result in ${allowed} s. Does it loop?`));
      kill();
    }, allowed * 1000);
    signal?.addEventListener("abort", kill);
    channel.send(JSON.stringify({ url: fileUrl(file), name, args }));
    let line: string | undefined;
    do line = await channel.receive(); while (line !== undefined && !line.startsWith(REPLY_MARK));
    clearTimeout(timer);
    signal?.removeEventListener("abort", kill);
    const reply: HookReply = line === undefined
      ? { crash: `it ended its process instead of returning. ${await this.#stop()}` }
      : JSON.parse(line.slice(REPLY_MARK.length));
    if (reply.crash === undefined) return reply;
    signal?.throwIfAborted();
    const message = relabel(reply.crash, { path: file, folder: import.meta.dirname! });
    throw this.#hung.get(file) ?? new KataError(file, message.slice(0, 2000).trim());
  }

  async #start(): Promise<Host> {
    const command = [
      ...hostCommand(),
      // A kata may build on a sibling.
      allow("read", [dirname(this.#folder), dirname(Deno.realPathSync(this.#folder))]),
      join(import.meta.dirname!, "../languages/typescript/host/hook.ts"),
    ];
    const words = this.#context.sandbox
      ? await confinedHost(command, { folder: this.#folder, context: this.#context })
      : command;
    const child = startChild(["/bin/sh", "-c", `${SET_LIMITS}\nexec "$@"`, "sh", ...words], {
      context: this.#context,
      cwd: this.#folder,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    });
    return { child, channel: new LineChannel(child), stderr: new Collector(child.stderr) };
  }

  /** Returns the end of what the host wrote to standard error. */
  async #stop(): Promise<string> {
    const host = this.#host;
    if (!host) return "";
    this.#host = undefined;
    endGroup(host.child.pid);
    await Promise.all([host.child.status, host.channel.close()]);
    return (await host.stderr.finish()).slice(-1000);
  }
}

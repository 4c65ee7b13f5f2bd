/**
 * A compiler that stays for a command's next build, since starting one can take ten times as long
 * as its work. Its server is started with a mark as its last argument. It prints the mark on a line
 * when it is ready, and then answers each line of arguments, separated by NULs, with what the
 * compiler prints, a line end, the mark and the exit status. It ends as soon as its input does, so
 * it cannot outlive even a judge that is killed.
 *
 * A build's files are copied to the server's working folder and back, since a JVM cannot change its
 * folder, nor a sandbox what it shows. At anything but success or a compile error there is no result, and the
 * build is done cold.
 */
import { join } from "node:path";
import { endGroup, type ToolResult } from "../process/child.ts";
import { LineChannel } from "../process/line_channel.ts";
import { type Context, onAbort } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { entriesOf, isFolder, MIB, remove } from "../support/files.ts";
import { copyFiles } from "./copy_files.ts";

/** Servers cap their own heaps. Starting anew also frees whatever else has grown. */
const BUILDS_PER_SERVER = 200;
const MOST_FAILURES = 2;
/** The first builds are slow, until the runtime has compiled the compiler. */
const WARM_AFTER = 3;

export interface WarmOptions {
  /** Its signal ends the server. */
  context: Context;
  /** Where the working folder is made. */
  shelf: string;
  confine(command: string[], cwd: string): string[];
  /** How long a build may take. Once it is cancelled, it has a sixth of that left. */
  patienceMs?: number;
}

interface Server {
  channel: LineChannel;
  folder: string;
  /** What it printed on starting, as a cold compiler would each time. */
  greeting?: string;
  builds: number;
}

export class WarmCompiler implements AsyncDisposable {
  readonly #command: string[];
  readonly #options: WarmOptions;
  readonly #mark = crypto.randomUUID();
  #server: Server | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #failures = 0;

  constructor(command: string[], options: WarmOptions) {
    this.#command = command;
    this.#options = options;
  }

  /** A build that `signal` cancels throws at once, and leaves the server to finish and stay warm. */
  async compile(
    args: string[],
    { folder, signal }: { folder: string; signal: AbortSignal },
  ): Promise<ToolResult | undefined> {
    signal.throwIfAborted();
    const { promise, resolve } = Promise.withResolvers<ToolResult | undefined>();
    using _listening = onAbort(signal, () => resolve(undefined));
    this.#inTurn(args, { from: folder, to: folder, signal }).then(resolve);
    const result = await promise;
    signal.throwIfAborted();
    return result;
  }

  /** Builds `folder` again for practice, until the server is warm. */
  async rehearse(args: string[], folder: string): Promise<void> {
    const { signal } = this.#options.context;
    while ((this.#server?.builds ?? 0) < WARM_AFTER) {
      if (!await this.#inTurn(args, { from: folder, signal })) return;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#failures = Infinity;
    if (this.#server) endGroup(this.#server.channel.child.pid);
    await this.#queue;
    await this.#stop();
  }

  #inTurn(
    args: string[],
    { from, to, signal }: { from: string; to?: string; signal: AbortSignal },
  ): Promise<ToolResult | undefined> {
    const turn = this.#queue.then(async () => {
      const isFit = ![from, ...args].some((word) => /[\r\n]/.test(word)) &&
        this.#failures < MOST_FAILURES;
      if (!isFit || signal.aborted) return undefined;
      try {
        const server = await this.#running();
        for (const { path } of entriesOf(server.folder)) remove(path);
        copyFiles(from, server.folder);
        const moved = args.map((word) => word.replaceAll(from, () => server.folder));
        const { ok, said } = await this.#ask(moved, { server, signal });
        this.#failures = 0;
        if (to && ok && !signal.aborted) copyFiles(server.folder, to);
        const stderr = said.replaceAll(server.folder, () => from);
        return { ok, timedOut: false, stdout: "", stderr };
      } catch {
        if (!signal.aborted) this.#failures++;
        await this.#stop();
      }
    });
    return this.#queue = turn;
  }

  async #running(): Promise<Server> {
    const { context, shelf, confine } = this.#options;
    const old = this.#server;
    // The cache drops a draft that has lain unused for an hour.
    if (old && (old.builds >= BUILDS_PER_SERVER || !isFolder(old.folder))) await this.#stop();
    if (this.#server) return this.#server;
    context.signal.throwIfAborted();
    const folder = join(shelf, `${crypto.randomUUID()}.draft`);
    Deno.mkdirSync(folder, { recursive: true });
    const merged = ["/bin/sh", "-c", 'exec "$@" 2>&1', "sh", ...this.#command, this.#mark];
    const channel = new LineChannel(confine(merged, folder), { context, cwd: folder });
    return this.#server = { channel, folder, builds: 0 };
  }

  async #ask(
    args: string[],
    { server, signal }: { server: Server; signal: AbortSignal },
  ): Promise<{ ok: boolean; said: string }> {
    const { context, patienceMs = 60_000 } = this.#options;
    const end = (): void => endGroup(server.channel.child.pid);
    using stack = new DisposableStack();
    const endIn = (ms: number): unknown => stack.adopt(setTimeout(end, ms), clearTimeout);
    endIn(patienceMs);
    stack.use(onAbort(signal, () => endIn(patienceMs / 6)));
    stack.use(onAbort(context.signal, end));
    server.greeting ??= (await this.#hear(server)).lines.map((line) => `${line}\n`).join("");
    server.builds++;
    server.channel.send(args.join("\0"));
    const { lines, status } = await this.#hear(server);
    if (status !== "0" && status !== "1") throw new Error(`the compiler gave ${status}`);
    return { ok: status === "0", said: server.greeting + lines.join("\n") };
  }

  async #hear({ channel }: Server): Promise<{ lines: string[]; status: string }> {
    const lines: string[] = [];
    for (let size = 0, line; size < MIB && (line = await channel.receive()) !== undefined;) {
      if (line.startsWith(this.#mark)) return { lines, status: line.slice(this.#mark.length) };
      lines.push(line);
      size += line.length + 1;
    }
    throw new Error("the compiler has ended, or says too much");
  }

  async #stop(): Promise<void> {
    const server = this.#server;
    if (!server) return;
    this.#server = undefined;
    endGroup(server.channel.child.pid);
    await server.channel.close();
    ignoringErrors(() => remove(server.folder));
  }
}

import type { Context } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";

const KEPT_BYTES = 2 ** 22;

export interface ChildOptions {
  context: Context;
  cwd?: string;
  env?: Record<string, string>;
  stdin?: "piped" | "null";
  stdout?: "piped" | "null";
  stderr?: "piped" | "null";
}

/** Starts `command` as the leader of a new session, so that `endGroup` reaches its children too. */
export function startChild(
  [program, ...args]: readonly string[],
  { context, env, stdin = "null", stdout = "null", stderr = "null", cwd }: ChildOptions,
): Deno.ChildProcess {
  const options = { args, cwd, stdin, stdout, stderr, detached: true, clearEnv: true };
  return new Deno.Command(program, { ...options, env: { ...context.env, ...env } }).spawn();
}

export function endGroup(leader: number): void {
  endProcess(-leader);
}

export function endProcess(pid: number): void {
  // It may have ended already.
  ignoringErrors(() => Deno.kill(pid, "SIGKILL"));
}

export interface ToolResult {
  ok: boolean;
  timedOut: boolean;
  stdout: string;
  stderr: string;
}

/** Runs a compiler or another tool to its end. Its time and memory are not measured. */
export async function runTool(
  command: readonly string[],
  { timeoutMs = 120_000, ...options }: ChildOptions & { timeoutMs?: number },
): Promise<ToolResult> {
  const { signal } = options.context;
  signal.throwIfAborted();
  const child = startChild(command, { ...options, stdout: "piped", stderr: "piped" });
  const stop = (): void => endGroup(child.pid);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    stop();
  }, timeoutMs);
  signal.addEventListener("abort", stop);
  const outputs = [child.stdout, child.stderr].map((stream) => new Collector(stream));
  const { success } = await child.status;
  stop();
  clearTimeout(timer);
  signal.removeEventListener("abort", stop);
  const [stdout, stderr] = await Promise.all(outputs.map((output) => output.finish()));
  signal.throwIfAborted();
  return { ok: success, timedOut, stdout, stderr };
}

/** Drains a child's stream, and keeps the start of it. */
export class Collector {
  readonly #chunks: Uint8Array<ArrayBuffer>[] = [];
  readonly #reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>;
  readonly #drained: Promise<void>;

  constructor(stream: ReadableStream<Uint8Array<ArrayBuffer>>) {
    this.#reader = stream.getReader();
    this.#drained = this.#drain();
  }

  async #drain(): Promise<void> {
    for (let kept = 0;;) {
      const { value } = await this.#reader.read();
      if (!value) return;
      if (kept < KEPT_BYTES) this.#chunks.push(value);
      kept += value.length;
    }
  }

  /** Call once the child has ended. A daemon that still holds the pipe is not waited for. */
  async finish(): Promise<string> {
    using _patience = setTimeout(() => this.#reader.cancel(), 2000);
    await this.#drained;
    const decoder = new TextDecoder();
    return this.#chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join("");
  }
}

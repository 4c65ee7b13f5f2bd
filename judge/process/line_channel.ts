import { encode } from "../support/text.ts";
import { type ChildOptions, Collector, startChild } from "./child.ts";

/** Starts a child, and talks to it in lines over its standard input and output. */
export class LineChannel {
  readonly child: Deno.ChildProcess;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  readonly #stderr: Collector;
  readonly #decoder = new TextDecoder();
  #unread = "";

  constructor(command: string[], options: ChildOptions) {
    const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    this.child = startChild(command, { ...options, ...streams });
    this.#writer = this.child.stdin.getWriter();
    this.#reader = this.child.stdout.getReader();
    this.#stderr = new Collector(this.child.stderr);
  }

  /** A child that has ended shows in `receive`, so sending never fails. */
  send(line: string): void {
    this.#writer.write(encode(line + "\n")).catch(() => {});
  }

  /** The next line, or `undefined` once the child has closed its output. */
  async receive(): Promise<string | undefined> {
    let line = "";
    let end: number;
    while ((end = this.#unread.indexOf("\n")) < 0) {
      line += this.#unread;
      this.#unread = "";
      const { value } = await this.#reader.read();
      if (!value) return undefined;
      this.#unread = this.#decoder.decode(value, { stream: true });
    }
    line += this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return line;
  }

  /** Waits for the child's end, and returns what it wrote to standard error. */
  async close(): Promise<string> {
    await Promise.allSettled([this.child.status, this.#writer.abort(), this.#reader.cancel()]);
    return await this.#stderr.finish();
  }
}

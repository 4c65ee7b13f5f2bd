import { encode } from "../support/text.ts";

/** Talks to a child in lines, over its standard input and output. */
export class LineChannel {
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  readonly #decoder = new TextDecoder();
  #unread = "";

  constructor(child: Deno.ChildProcess) {
    this.#writer = child.stdin.getWriter();
    this.#reader = child.stdout.getReader();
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

  async close(): Promise<void> {
    await Promise.allSettled([this.#writer.abort(), this.#reader.cancel()]);
  }
}

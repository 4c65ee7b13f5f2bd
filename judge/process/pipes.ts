import type { Context } from "../support/context.ts";
import { statOf } from "../support/files.ts";
import { runTool } from "./child.ts";
import { hasLibc, makeFifo } from "./libc.ts";
import type { Slot } from "./slot.ts";

/** The judge's ends of a running program's standard input and output. */
export interface Dialogue {
  /** Waits while the pipe is full. What the program can no longer read is dropped. */
  send(bytes: Uint8Array): Promise<void>;
  /** Gives the program the end of its input, after what has been sent. */
  closeInput(): void;
  /** The next piece that the program has flushed, or `undefined` once its output is closed. */
  receive(): Promise<Uint8Array | undefined>;
}

/** A slot's standard input and output as FIFOs, for a program that is talked to. */
export class Pipes implements Dialogue, Disposable {
  readonly #slot: Slot;
  /** Open both ways until the program has its own ends, so that no `open` blocks. */
  #placeholders: Deno.FsFile[];
  #input: Deno.FsFile | undefined;
  #output: Deno.FsFile | undefined;
  #sent: Promise<void> = Promise.resolve();

  static async open(slot: Slot, context: Context): Promise<Pipes> {
    const paths = [slot.path("stdin"), slot.path("stdout")];
    Deno.removeSync(paths[0]);
    if (hasLibc()) paths.forEach(makeFifo);
    else await runTool(["/usr/bin/mkfifo", ...paths], { context: { ...context, sandbox: false } });
    return new Pipes(slot);
  }

  private constructor(slot: Slot) {
    const [stdin, stdout] = [slot.path("stdin"), slot.path("stdout")];
    this.#slot = slot;
    this.#placeholders = [stdin, stdout].map((path) =>
      Deno.openSync(path, { read: true, write: true })
    );
    this.#input = Deno.openSync(stdin, { write: true });
    this.#output = Deno.openSync(stdout, { read: true });
  }

  /** Waits until the program has opened its ends, or has ended. It opens standard error last. */
  async connect(ended: Promise<unknown>): Promise<void> {
    let hasEnded = false;
    ended.catch(() => {}).then(() => hasEnded = true);
    while (!hasEnded && !statOf(this.#slot.path("stderr"))) {
      await new Promise((wake) => setTimeout(wake, 1));
    }
    for (const file of this.#placeholders.splice(0)) file.close();
  }

  send(bytes: Uint8Array): Promise<void> {
    return this.#sent = this.#sent.then(async () => {
      for (let at = 0; this.#input && at < bytes.length;) {
        at += await this.#input.write(bytes.subarray(at));
      }
    }).catch(() => this.#dropInput());
  }

  closeInput(): void {
    this.#sent = this.#sent.then(() => this.#dropInput());
  }

  async receive(): Promise<Uint8Array | undefined> {
    const buffer = new Uint8Array(2 ** 16);
    const count = await this.#output?.read(buffer).catch(() => null);
    return count ? buffer.slice(0, count) : undefined;
  }

  [Symbol.dispose](): void {
    this.#dropInput();
    this.#output?.close();
    this.#output = undefined;
  }

  #dropInput(): void {
    this.#input?.close();
    this.#input = undefined;
  }
}

import { isSpace } from "../../check/scanner.ts";
import type { Dialogue } from "../../process/pipes.ts";
import type { Run, RunOptions } from "../../process/run.ts";
import type { Runner } from "../../process/runner.ts";
import type { Speaker } from "../grader.ts";
import type { Transcript } from "./transcript.ts";

interface Relay {
  speaker: Speaker;
  transcript: Transcript;
  maxBytes: number;
}

/** One of the two programs in a dialogue. */
export class Side implements AsyncDisposable {
  dialogue!: Dialogue;
  ended!: Promise<Run>;
  /** Present once it has ended. */
  run: Run | undefined;
  /** Whether the last look found it waiting for something other than a processor. */
  isIdle = false;
  hasClosedOutput = false;
  bytesSaid = 0;
  /** How many bytes it had said by the end of its last word. */
  lastWordEnd = 0;
  readonly #stopper = new AbortController();
  #relayed: Promise<void> | undefined;

  static async start(runner: Runner, options: RunOptions & { signal: AbortSignal }): Promise<Side> {
    const side = new Side();
    const { dialogue, run } = await runner.converse({
      ...options,
      signal: AbortSignal.any([options.signal, side.#stopper.signal]),
      onSample: ({ idle }) => side.isIdle = idle,
    });
    side.dialogue = dialogue;
    side.ended = run.then((ended) => side.run = ended);
    return side;
  }

  /**
   * Passes all that it says to `listener`, and never waits for that to be read. So two programs
   * that both write before they read cannot block each other, and neither meets a broken pipe.
   */
  relayTo(listener: Side, { speaker, transcript, maxBytes }: Relay): Promise<void> {
    const relay = async (): Promise<void> => {
      for (let bytes; (bytes = await this.dialogue.receive());) {
        const lastWord = bytes.findLastIndex((byte) => !isSpace(byte));
        if (lastWord >= 0) this.lastWordEnd = this.bytesSaid + lastWord + 1;
        this.bytesSaid += bytes.length;
        if (this.bytesSaid > maxBytes) this.stop();
        else {
          transcript.add(speaker, bytes);
          listener.dialogue.send(bytes);
        }
      }
      this.hasClosedOutput = true;
    };
    return this.#relayed = relay();
  }

  stop(): void {
    this.#stopper.abort();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.stop();
    using _run = await this.ended;
    await this.#relayed;
  }
}

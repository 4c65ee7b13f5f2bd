import { visible } from "../../check/visible.ts";
import type { Speaker, TranscriptLine } from "../grader.ts";

const KEPT_BYTES = 8192;
const FIRST_LINES = 4;
const LAST_LINES = 10;
const WIDTH = 72;

interface Piece {
  speaker: Speaker;
  bytes: Uint8Array;
}

/** The start and the end of a dialogue, in memory that does not grow with it. */
export class Transcript {
  readonly #first: Piece[] = [];
  readonly #last: Piece[] = [];
  #firstBytes = 0;
  #lastBytes = 0;
  #hasGap = false;
  #isClosed = false;

  /** What the interactor says once the program has been stopped is no part of their dialogue. */
  close(): void {
    this.#isClosed = true;
  }

  add(speaker: Speaker, bytes: Uint8Array): void {
    if (this.#isClosed) return;
    if (this.#firstBytes < KEPT_BYTES) {
      this.#first.push({ speaker, bytes });
      this.#firstBytes += bytes.length;
      return;
    }
    this.#last.push({ speaker, bytes });
    this.#lastBytes += bytes.length;
    while (this.#lastBytes - this.#last[0].bytes.length > KEPT_BYTES) {
      this.#lastBytes -= this.#last.shift()!.bytes.length;
      this.#hasGap = true;
    }
  }

  lines(): TranscriptLine[] {
    const first = linesOf(this.#hasGap ? this.#first : [...this.#first, ...this.#last]);
    if (!this.#hasGap && first.length <= FIRST_LINES + LAST_LINES + 1) return first;
    const last = this.#hasGap ? linesOf(this.#last) : first;
    const gap = { speaker: null, text: "…" };
    return [...first.slice(0, FIRST_LINES), gap, ...last.slice(-LAST_LINES)];
  }
}

function linesOf(pieces: Piece[]): TranscriptLine[] {
  const lines: { speaker: Speaker; bytes: number[] }[] = [];
  const unfinished = new Map<Speaker, number[]>();
  for (const { speaker, bytes } of pieces) {
    for (const byte of bytes) {
      if (!unfinished.has(speaker)) {
        lines.push({ speaker, bytes: unfinished.set(speaker, []).get(speaker)! });
      }
      const line = unfinished.get(speaker)!;
      if (byte === 10) unfinished.delete(speaker);
      else if (line.length <= WIDTH) line.push(byte);
    }
  }
  return lines.map(({ speaker, bytes }) => ({
    speaker,
    text: visible(Uint8Array.from(bytes.slice(0, WIDTH))).replace(/⟨CR⟩$/, "") +
      (bytes.length > WIDTH ? "…" : ""),
  }));
}

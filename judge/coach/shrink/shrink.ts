import type { Signature } from "../../signature/signature.ts";
import { KINDS_OF_MOVE, type Moves } from "./moves.ts";
import { guessedOutline, signedOutline } from "./outline.ts";

/** A kind of move gives way to the next after this many misses in a row, and gets longer turns later. */
const FIRST_PATIENCE = 24;
const REMEMBERED_BYTES = 16_384;

export interface ShrinkOptions {
  signature?: Signature;
  /** Whether a simpler input is valid and still shows the failure. */
  stillFails(input: string): boolean | Promise<boolean>;
  /** Ends the search with the simplest input so far. */
  signal?: AbortSignal;
}

/** Simplifies an input step by step, until no move keeps its failure. */
export async function shrink(
  input: string,
  { signature, stillFails, signal }: ShrinkOptions,
): Promise<string> {
  const refused = new Set<string>();
  let best = input;

  /** Returns whether it got to the end of its moves. */
  const takeTurn = async (moves: Moves, patience: number): Promise<boolean> => {
    // After a success the moves are listed afresh, and the turn goes on from the same place.
    for (let place = 0;;) {
      const before = best;
      const outline = (signature && signedOutline(best, signature)) ?? guessedOutline(best);
      let misses = 0;
      for (const move of Iterator.from(moves(best, outline)).drop(place)) {
        if (signal?.aborted || misses++ >= patience) return false;
        const simpler = move();
        if (simpler !== best && !refused.has(simpler)) {
          if (await stillFails(simpler)) {
            best = simpler;
            break;
          }
          if (simpler.length <= REMEMBERED_BYTES) refused.add(simpler);
        }
        place++;
      }
      if (best === before) return true;
    }
  };

  for (let patience = FIRST_PATIENCE; !signal?.aborted;) {
    const before = best;
    let triedAll = true;
    for (const moves of KINDS_OF_MOVE) triedAll = await takeTurn(moves, patience) && triedAll;
    if (best !== before) continue;
    if (triedAll) break;
    patience *= 4;
  }
  return best;
}

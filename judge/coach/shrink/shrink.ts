import type { Contract } from "../../signature/contract.ts";
import type { Signature } from "../../signature/signature.ts";
import { KINDS_OF_MOVE } from "./moves.ts";
import { guessedOutline, signedOutline } from "./outline.ts";
import { valueMoves } from "./value_moves.ts";

/** A kind of move gives way to the next after this many misses in a row, and gets longer turns later. */
const FIRST_PATIENCE = 24;
const REMEMBERED_BYTES = 16_384;

export interface ShrinkOptions {
  signature?: Signature;
  /** A version 2 signature, whose values are simplified in place of the text. */
  contract?: Contract;
  /** Whether a simpler input is valid and still shows the failure. */
  stillFails(input: string): boolean | Promise<boolean>;
  /** Ends the search with the simplest input so far. */
  signal?: AbortSignal;
}

/** Simplifies an input step by step, until no move keeps its failure. */
export async function shrink(
  input: string,
  { signature, contract, stillFails, signal }: ShrinkOptions,
): Promise<string> {
  const refused = new Set<string>();
  let best = input;
  const kinds = contract
    ? valueMoves(contract)
    : KINDS_OF_MOVE.map((moves) => (text: string) =>
      moves(text, (signature && signedOutline(text, signature)) ?? guessedOutline(text))
    );

  /** Returns whether it got to the end of its moves. */
  const takeTurn = async (
    moves: (input: string) => Iterable<() => string>,
    patience: number,
  ): Promise<boolean> => {
    // After a success the moves are listed afresh, and the turn goes on from the same place.
    for (let place = 0;;) {
      const before = best;
      let misses = 0;
      for (const move of Iterator.from(moves(best)).drop(place)) {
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
    for (const moves of kinds) triedAll = await takeTurn(moves, patience) && triedAll;
    if (best !== before) continue;
    if (triedAll) break;
    patience *= 4;
  }
  return best;
}

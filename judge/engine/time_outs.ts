/** A run's time-outs so far, and which cases they make it pointless to wait for. */
import type { Case } from "../kata/kata.ts";
import { inputOf } from "./case_data.ts";
import type { KataCode } from "./kata_code.ts";

const ENOUGH = 2;
/** Up to here, size says nothing of the work: such inputs all count as equally large. */
const SMALL_BYTES = 4096;
/** Random inputs of one size differ a little in their digits. */
const AS_LARGE = 0.9;
/** The diagnosis rests on small cases, so each is given a moment, and all of them a while. */
const [MOMENT_MS, ALL_MOMENTS_MS] = [200, 2000];

export class TimeOuts {
  readonly #code: KataCode;
  readonly #sizes = new Map<Case, Promise<number>>();
  #momentsEnd: number | undefined;

  constructor(code: KataCode) {
    this.#code = code;
  }

  /** Whether two of the cases that `timedOut` are no larger than this one. */
  async foretell(testCase: Case, timedOut: Case[]): Promise<boolean> {
    if (timedOut.length < ENOUGH) return false;
    const [size, ...sizes] = await Promise.all([testCase, ...timedOut].map(this.#sizeOf, this));
    return sizes.filter((other) => size >= other * AS_LARGE).length >= ENOUGH;
  }

  /** How long a foretold case may still run before it is skipped. */
  async graceMs(testCase: Case): Promise<number> {
    if (await this.#sizeOf(testCase) > SMALL_BYTES) return 0;
    this.#momentsEnd ??= performance.now() + ALL_MOMENTS_MS;
    return performance.now() < this.#momentsEnd ? MOMENT_MS : 0;
  }

  #sizeOf(testCase: Case): Promise<number> {
    return this.#sizes.getOrInsertComputed(testCase, () =>
      // An input that cannot be read is never skipped, so that its own run says why.
      inputOf(testCase, this.#code).then(({ length }) => Math.max(length, SMALL_BYTES), () => 0));
  }
}

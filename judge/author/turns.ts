/** Lets no more than `count` pieces of work run at once. */
export class Turns {
  readonly count: number;
  #free: number;
  readonly #waiting: (() => void)[] = [];

  constructor(count: number) {
    this.#free = this.count = count;
  }

  /** Long work goes first, so that the rest can be done beside it. */
  async take({ isLong = false } = {}): Promise<Disposable> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((wake) => this.#waiting[isLong ? "unshift" : "push"](wake));
    return { [Symbol.dispose]: () => (this.#waiting.shift() ?? (() => void this.#free++))() };
  }
}

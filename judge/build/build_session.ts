import type { Context } from "../support/context.ts";

export interface SessionOptions {
  /** Tells the user what the judge is busy with. */
  say(line: string): void;
  /** How many builds go without an aid before the next one waits for it. By default, all. */
  patience?: number;
  /** Whether compilers stay for the next build. */
  keepsWarm?: boolean;
  /** Whether every build, even one that is found in the cache, gets ready for an edit. */
  getsReady?: boolean;
}

/** By environment, which the variants of a command's context share. */
const sessions = new WeakMap<Context["env"], BuildSession>();

/** Outside a session, builds use the aids that are there, and make none. */
export function sessionOf(context: Context): BuildSession | undefined {
  return sessions.get(context.env);
}

/** What the builds of one command share: when aids are made, and what must end with the command. */
export class BuildSession implements AsyncDisposable {
  readonly options: SessionOptions;
  /** Aborts when the command ends. A build's own signal may abort sooner, at the next save. */
  readonly signal: AbortSignal;
  readonly #misses = new Map<string, number>();
  readonly #chores = new Map<string, () => Promise<void>>();
  readonly #kept = new Map<string, AsyncDisposable>();
  readonly #ended = new AbortController();
  readonly #env: Context["env"];
  #working: Promise<void> = Promise.resolve();

  constructor(context: Context, options: SessionOptions) {
    this.options = options;
    this.signal = AbortSignal.any([context.signal, this.#ended.signal]);
    this.#env = context.env;
    sessions.set(context.env, this);
  }

  /** Has a missing aid made, now or `later`. */
  async miss(key: string, make: () => Promise<void>): Promise<void> {
    const misses = (this.#misses.get(key) ?? 0) + 1;
    this.#misses.set(key, misses);
    if (misses > (this.options.patience ?? Infinity)) await this.#inTurn(make);
    else this.later(key, make);
  }

  later(key: string, chore: () => Promise<void>): void {
    this.#chores.set(key, chore);
  }

  /** Does what was left for later. Call it once a verdict is shown. */
  catchUp(): Promise<void> {
    for (const chore of this.#chores.values()) this.#inTurn(chore);
    this.#chores.clear();
    return this.#working;
  }

  /** What is kept under `key` until the command ends. */
  keep<T extends AsyncDisposable>(key: string, open: () => T): T {
    return this.#kept.getOrInsertComputed(key, open) as T;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    sessions.delete(this.#env);
    this.#ended.abort();
    await this.#working;
    for (const kept of this.#kept.values()) await kept[Symbol.asyncDispose]();
  }

  /** Builds work without any of this, so a failure here fails nothing. */
  #inTurn(chore: () => Promise<void>): Promise<void> {
    return this.#working = this.#working.then(() => this.signal.aborted ? undefined : chore())
      .catch(() => {});
  }
}

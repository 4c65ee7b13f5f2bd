import type { Context } from "../support/context.ts";

export interface SessionOptions {
  /** Tells the user what the judge is busy with. */
  say(line: string): void;
  /** How many builds go without an aid before the next one waits for it. By default, all. */
  patience?: number;
  /** Whether a build that is found in the cache asks for its aid all the same. */
  equips?: boolean;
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
  /** For each aid that builds went without, how many did, and how to make it. */
  readonly #missed = new Map<string, { count: number; make(): Promise<void> }>();
  readonly #ended = new AbortController();
  readonly #env: Context["env"];
  #making: Promise<void> = Promise.resolve();

  constructor(context: Context, options: SessionOptions) {
    this.options = options;
    this.signal = AbortSignal.any([context.signal, this.#ended.signal]);
    this.#env = context.env;
    sessions.set(context.env, this);
  }

  /** Makes an aid now, and then says so, or notes it for `catchUp`. */
  async miss(key: string, make: () => Promise<void>): Promise<boolean> {
    const count = (this.#missed.get(key)?.count ?? 0) + 1;
    this.#missed.set(key, { count, make });
    if (count <= (this.options.patience ?? Infinity)) return false;
    await this.#inTurn(make);
    return true;
  }

  /** Makes the aids that builds have gone without. Call it once a verdict is shown. */
  catchUp(): Promise<void> {
    for (const { make } of this.#missed.values()) this.#inTurn(make);
    this.#missed.clear();
    return this.#making;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    sessions.delete(this.#env);
    this.#ended.abort();
    await this.#making;
  }

  /** Builds work without aids, so a failure to make one fails nothing. */
  #inTurn(make: () => Promise<void>): Promise<void> {
    return this.#making = this.#making.then(() => this.signal.aborted ? undefined : make())
      .catch(() => {});
  }
}

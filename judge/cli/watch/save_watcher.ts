import { ignoringErrors } from "../../support/errors.ts";
import { statOf } from "../../support/files.ts";

const POLL_MS = 20;
/** A change counts once it has lasted this long, so that half a save is not judged. */
const SETTLE_MS = 12;
/** An editor may take this long between moving a file away and putting the new one in its place. */
const GONE_MS = 500;
const SEARCH_MS = 200;

export interface WatchOptions {
  /** The files to watch. It is asked again now and then, and a new file counts as a save. */
  find(): string[];
  onSave(): void;
}

/**
 * Notices saves by looking at a few paths, over and over. Unlike the system's notifications, that
 * works however an editor saves, through links, and on folders shared with Windows or a container.
 */
export class SaveWatcher implements Disposable {
  readonly #options: WatchOptions;
  readonly #stamps = new Map<string, string | undefined>();
  #timer: ReturnType<typeof setTimeout>;
  #searchedAt = performance.now();
  #changedAt: number | undefined;
  #hasLostFile = false;

  constructor(options: WatchOptions) {
    this.#options = options;
    for (const path of options.find()) this.#stamps.set(path, stampOf(path));
    this.#timer = setTimeout(() => this.#poll(), POLL_MS);
  }

  /** Watches more files, such as imports. One that has changed `since` then counts as a save. */
  follow(paths: string[], { since }: { since: number }): void {
    for (const path of paths.filter((path) => !this.#stamps.has(path))) {
      const isStale = (statOf(path)?.ctime?.getTime() ?? 0) > since;
      this.#stamps.set(path, isStale ? undefined : stampOf(path));
    }
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
  }

  #poll(): void {
    const now = performance.now();
    if (now - this.#searchedAt >= SEARCH_MS) {
      this.#searchedAt = now;
      this.#search();
    }
    for (const [path, known] of this.#stamps) {
      const stamp = stampOf(path);
      if (stamp === known) continue;
      this.#stamps.set(path, stamp);
      this.#changedAt = now;
      this.#hasLostFile = stamp === undefined;
    }
    const quietMs = this.#hasLostFile ? GONE_MS : SETTLE_MS;
    if (this.#changedAt !== undefined && now - this.#changedAt >= quietMs) {
      this.#changedAt = undefined;
      this.#options.onSave();
    }
    const waitMs = this.#changedAt === undefined ? POLL_MS : SETTLE_MS + 1;
    this.#timer = setTimeout(() => this.#poll(), waitMs);
  }

  #search(): void {
    // The next run meets the same problem, if there is one, and reports it.
    const paths = ignoringErrors(() => this.#options.find()) ?? [];
    for (const path of paths) this.#stamps.getOrInsert(path, undefined);
  }
}

/** An empty file counts as missing, since many editors empty a file before they write it. */
function stampOf(path: string): string | undefined {
  const info = statOf(path);
  if (!info?.size) return undefined;
  return [info.ino, info.size, info.mtime?.getTime(), info.ctime?.getTime()].join();
}
